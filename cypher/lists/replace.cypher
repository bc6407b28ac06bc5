// Makes the list $name hold $entries, each [title id, score, status], and wait for $unmatched.
// There is no row, and no change, when the name is a user's that is not a list.
MERGE (list:User {id: $name}) ON CREATE SET list:List
WITH list WHERE list:List
// Takes the list's lock, so that two imports cannot mix.
SET list.id = $name
WITH list
CALL (list) { MATCH (list)-[rated:RATED]->() DELETE rated }
CALL (list) { MATCH (list)-[:AWAITS]->(entry:Unmatched) DETACH DELETE entry }
CALL (list) {
  UNWIND $entries AS entry
  MATCH (a:Anime {id: entry[0]})
  CREATE (list)-[:RATED {score: entry[1], status: entry[2]}]->(a)
}
CALL (list) {
  UNWIND $unmatched AS stated
  CREATE (list)-[:AWAITS]->(entry:Unmatched)
  SET entry = stated
}
RETURN list.id AS name
