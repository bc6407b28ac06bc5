// include methods/vectors/property vector=mixed_vector step=cluster
WITH *, pick.evidence[0] AS cosine, pick.evidence[1] AS cluster
// include methods/vectors/nearest
WITH pick, cosine, cluster, COLLECT {
  UNWIND because AS entry
  WITH entry, entry.title AS mine WHERE EXISTS { (mine)-[:IN_CLUSTER]->(cluster) }
  RETURN entry
} AS because
// include methods/vectors/in_common
RETURN because, [] AS despite, null AS people, 'In cluster ' + toString(cluster.number) + ' with' AS lead,
       'Cosine ' + toString(round(cosine, 3)) + '.' + in_common AS remark,
       {cluster: cluster.number, cosine: cosine, topics: topics} AS details
