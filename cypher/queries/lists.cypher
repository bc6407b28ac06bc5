// The imported lists, with how many entries each has. It takes no options.
//
// :param q => {}
MATCH (list:List)
RETURN list.id AS name, COUNT { (list)-[:RATED]->() } AS matched, COUNT { (list)-[:AWAITS]->() } AS unmatched
ORDER BY name
