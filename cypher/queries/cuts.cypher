// The pairs of titles that an operator keeps in separate franchises. It takes no options.
// :param q => {}
MATCH (one)-[:RELATED_TO {cut: true}]->(two)
WITH * SKIP 0 // Keeps the planner from visiting every title.
UNWIND [[one, two], [two, one]] AS pair
WITH pair[0] AS a, pair[1] AS other WHERE a:Anime AND other:Anime AND a.id < other.id
RETURN DISTINCT a.id AS anime_id, a.title AS title, other.id AS other_id, other.title AS other_title
ORDER BY anime_id, other_id
