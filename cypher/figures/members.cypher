// Each title's cluster by $method, in id order.
MATCH (a:Anime)
OPTIONAL MATCH (a)-[:IN_CLUSTER]->(cluster:Cluster {method: $method})
RETURN cluster.number
ORDER BY a.id
