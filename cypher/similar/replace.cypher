// Replaces the neighbours of the titles $ids. Those of $ids[n] are at $starts[n] onwards in the other lists.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
CALL (a) {
  MATCH (a)-[old:SIMILAR_TO]->()
  DELETE old
}
UNWIND range($starts[n], $starts[n + 1] - 1) AS edge
MATCH (b:Anime {id: $end[edge]})
CREATE (a)-[:SIMILAR_TO {score: $score[edge], signals: $signals[edge]}]->(b)
