// Removes data-set users' entries, and the users themselves unless someone has added to them.
UNWIND $ids AS id
MATCH (user:User {id: id}) WHERE NOT user:List
CALL (user) { MATCH (user)-[entry:RATED]->() DELETE entry }
CALL (user) { MATCH (user)-[:AWAITS]->(entry:Unmatched) DETACH DELETE entry }
WITH user WHERE keys(user) = ['id'] AND labels(user) = ['User'] AND NOT EXISTS { (user)--() }
DELETE user
