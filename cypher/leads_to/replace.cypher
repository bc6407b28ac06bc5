// Replaces the LEADS_TO edges out of the titles $ids. Those of $ids[n] are at $starts[n] onwards in the other lists.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
CALL (a) {
  MATCH (a)-[old:LEADS_TO]->()
  DELETE old
}
UNWIND range($starts[n], $starts[n + 1] - 1) AS edge
MATCH (other:Anime {id: $end[edge]})
CREATE (a)-[:LEADS_TO {seen: $seen[edge], liked: $liked[edge], watch: $watch[edge],
                       from_content: CASE WHEN $from_content[edge] THEN true END}]->(other)
