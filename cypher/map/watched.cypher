// The titles that the user $user has begun, with the score given.
MATCH (:User {id: $user})-[entry:RATED]->(a:Anime)
WHERE NOT coalesce(entry.status, '') IN ['planned', 'not_interested']
RETURN a.id AS anime_id, entry.score AS score
