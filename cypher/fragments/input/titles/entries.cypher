MATCH (title:Anime) WHERE title.id IN [id IN [] + $q.title | toInteger(id)]
WITH '' AS member, title, 9 AS score, 'completed' AS status
