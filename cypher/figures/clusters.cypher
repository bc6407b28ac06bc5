// The keywords of the clusters of $method, and whether all of a cluster's titles are adult.
MATCH (cluster:Cluster {method: $method})
RETURN cluster.number AS number, cluster.size AS size, cluster.keywords AS keywords, cluster.keyword_weights AS weights,
       NOT EXISTS { (cluster)<-[:IN_CLUSTER]-(a:Anime) WHERE NOT a.adult } AS adult
ORDER BY number
