// Makes the Franchise nodes those of $ids, and their members the titles whose `franchise` names them.
CALL () {
  MATCH (old:Franchise) WHERE NOT old.id IN $ids
  DETACH DELETE old
}
CALL () {
  MATCH (a:Anime)-[membership:IN_FRANCHISE]->(franchise:Franchise) WHERE a.franchise <> franchise.id
  DELETE membership
}
MATCH (a:Anime) WHERE a.franchise IN $ids
WITH a.franchise AS id, collect(a) AS members
MATCH (start:Anime {id: id})
MERGE (franchise:Franchise {id: id})
SET franchise.name = start.title
WITH franchise, members
UNWIND members AS a
MERGE (a)-[:IN_FRANCHISE]->(franchise)
