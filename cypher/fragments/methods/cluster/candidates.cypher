// include methods/vectors/property vector=mixed_vector step=cluster
// include methods/vectors/centre
CALL (liked) {
  UNWIND liked AS entry
  WITH entry, entry.title AS mine
  MATCH (mine)-[:IN_CLUSTER]->(cluster {method: 'kmeans'})
  WITH cluster, sum(entry.weight) AS weight
  WITH cluster ORDER BY weight DESC, cluster.number
  RETURN collect(cluster)[..3] AS clusters
}
UNWIND clusters AS cluster
WITH property, centre, cluster
MATCH (cluster)<-[:IN_CLUSTER]-(title) WHERE
  // include rules/asked_filters
MATCH (title)-[:HAS_FEATURES]->(features)
WITH title, cluster, vector.similarity.cosine(centre, features[property]) AS score
RETURN title, score, [2 * score - 1, cluster] AS evidence
