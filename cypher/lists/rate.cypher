// Applies $change, a map with a score, a status or both, to the entry of the list $name for $anime_id.
// A score with no status means that the title was seen, so it ends a plan or a lack of interest.
MATCH (a:Anime {id: $anime_id})
MERGE (list:User {id: $name}) ON CREATE SET list:List
WITH list, a WHERE list:List
MERGE (list)-[rated:RATED]->(a)
SET rated += $change
FOREACH (_ IN CASE WHEN $change.status IS NULL AND $change.score IS NOT NULL
                    AND coalesce(rated.status, 'planned') IN ['planned', 'not_interested'] THEN [1] ELSE [] END |
  SET rated.status = 'completed'
)
RETURN a.title AS title, rated.score AS score, rated.status AS status
