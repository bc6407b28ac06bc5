// Every name of the titles that are not adult, for finding the nearest to a misspelling.
MATCH (a:Anime) WHERE NOT a.adult
WITH a ORDER BY coalesce(a.fame, a.members, 0) DESC, a.id
RETURN collect(a.id) AS ids, collect(a.names) AS names
