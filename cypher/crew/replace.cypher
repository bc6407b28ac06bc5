// Replaces the creative credits of the titles $ids. Those of $ids[n] are at $starts[n] onwards in the other lists.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
CALL (a) {
  MATCH (a)<-[old:CREATED]-(:Person)
  DELETE old
}
UNWIND range($starts[n], $starts[n + 1] - 1) AS edge
MATCH (person:Person {id: $person[edge]})
CREATE (person)-[:CREATED {roles: $roles[edge], weight: $weight[edge]}]->(a)
