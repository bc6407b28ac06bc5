WITH *, 'mixed_vector' AS property
// include methods/vectors/centre
CALL (liked) {
  UNWIND liked AS entry
  WITH entry, entry.title AS mine
  MATCH (mine)-[:IN_CLUSTER]->(cluster {method: 'kmeans'})
  WITH cluster, sum(entry.weight) AS weight
  RETURN cluster ORDER BY weight DESC, cluster.number LIMIT 3
}
WITH centre, cluster
MATCH (cluster)<-[:IN_CLUSTER]-(title) WHERE
  // include methods/vectors/eligible
MATCH (title)-[:HAS_FEATURES]->(features)
WITH title, cluster, sqrt(1 / vector.similarity.euclidean(centre, features.mixed_vector) - 1) AS distance
RETURN title, 1 / (1 + distance) AS score, [distance, cluster] AS evidence
