// The name and size of the franchise of each title in $ids.
UNWIND $ids AS id
MATCH (a:Anime {id: id})
OPTIONAL MATCH (a)-[:IN_FRANCHISE]->(franchise:Franchise)
RETURN a.title AS title, coalesce(franchise.name, a.title) AS franchise,
       CASE WHEN franchise IS NULL THEN 1 ELSE COUNT { (franchise)<-[:IN_FRANCHISE]-() } END AS size
