// Each title's franchise and how widely it is known, in id order.
MATCH (a:Anime)
RETURN coalesce(a.franchise, a.id), coalesce(a.reach, 0.0)
ORDER BY a.id
