// The tree's centralities by Graph Data Science, each as a list in id order. Leaves a projection named $name.
// Degree and betweenness are not normalised. Betweenness and closeness take quadratic time, and need $all_pairs.
CALL () {
  MATCH (low:Anime)-[:MST]->(high:Anime)
  RETURN gds.graph.project($name, low, high, {}, {undirectedRelationshipTypes: ['*']}) AS projection
}
CALL () {
  CALL gds.degree.stream($name, {concurrency: $threads}) YIELD nodeId, score
  RETURN 'degree' AS measure, nodeId, score
  UNION ALL
  CALL gds.eigenvector.stream($name, {maxIterations: $iterations, tolerance: 1e-10, concurrency: 1}) YIELD nodeId, score
  RETURN 'eigenvector' AS measure, nodeId, score
  UNION ALL
  WITH 1 AS once WHERE $all_pairs
  CALL gds.betweenness.stream($name, {concurrency: $threads}) YIELD nodeId, score
  RETURN 'betweenness' AS measure, nodeId, score
  UNION ALL
  WITH 1 AS once WHERE $all_pairs
  CALL gds.closeness.stream($name, {concurrency: $threads}) YIELD nodeId, score
  RETURN 'closeness' AS measure, nodeId, score
}
WITH measure, score ORDER BY gds.util.asNode(nodeId).id
RETURN measure, collect(score)
