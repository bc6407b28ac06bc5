// The pairs of titles that an operator keeps in separate franchises. It takes no options.
// :param q => {}
MATCH (a:Anime)-[:RELATED_TO {cut: true}]-(other:Anime)
WHERE a.id < other.id
RETURN DISTINCT a.id AS anime_id, a.title AS title, other.id AS other_id, other.title AS other_title
ORDER BY anime_id, other_id
