// What earlier steps found of every title, in id order.
MATCH (a:Anime)
RETURN a.franchise, a.recap, a.requires <> [], a.next, a.reach, a.too_new
ORDER BY a.id
