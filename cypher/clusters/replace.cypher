// Replaces the clusters of $method. One that is gone stays, without titles, if someone has linked to it.
CALL () { MATCH (:Cluster {method: $method})<-[member:IN_CLUSTER]-() DELETE member }
CALL () {
  UNWIND $clusters AS each
  MERGE (cluster:Cluster {method: $method, number: each.properties.number})
  SET cluster += each.properties
  WITH cluster, each
  UNWIND each.members AS id
  MATCH (a:Anime {id: id})
  CREATE (a)-[:IN_CLUSTER]->(cluster)
}
MATCH (cluster:Cluster {method: $method}) WHERE NOT EXISTS { (cluster)--() }
DELETE cluster
