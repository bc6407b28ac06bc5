// Removes the imported list $name with its entries. There is no row when there is no such list.
MATCH (list:User:List {id: $name})
WITH list, COUNT { (list)-[:RATED|AWAITS]->() } AS entries
CALL (list) { MATCH (list)-[:AWAITS]->(entry:Unmatched) DETACH DELETE entry }
DETACH DELETE list
RETURN entries
