// Turns each waiting entry whose name is in $ids, a map to title ids, into a RATED edge. An entry already there stands.
MATCH (list:List)-[:AWAITS]->(entry:Unmatched {by_title: true})
MATCH (a:Anime {id: $ids[entry.title]})
MERGE (list)-[rated:RATED]->(a)
ON CREATE SET rated.score = entry.score, rated.status = entry.status
DETACH DELETE entry
