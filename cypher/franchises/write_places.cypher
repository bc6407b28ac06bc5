// Writes $rows, each [a title's place, its franchise's name]. A title that stands alone has no name and no membership.
UNWIND $rows AS row
MATCH (a:Anime {id: row[0].id})
CALL (a) { MATCH (a)-[membership:IN_FRANCHISE]->(:Franchise) DELETE membership }
SET a += row[0]
WITH a, row WHERE row[1] IS NOT NULL
MERGE (franchise:Franchise {id: row[0].franchise})
SET franchise.name = row[1]
CREATE (a)-[:IN_FRANCHISE]->(franchise)
