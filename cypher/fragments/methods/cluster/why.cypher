WITH *, 'mixed_vector' AS property, pick.evidence[1] AS cluster
// include methods/vectors/nearest measure=euclidean
RETURN [entry IN because WHERE any(title IN [entry.title] WHERE EXISTS { (title)-[:IN_CLUSTER]->(cluster) })] AS because,
       [] AS despite, null AS people, 'In cluster ' + toString(cluster.number) + ' with' AS lead,
       'Distance ' + toString(round(pick.evidence[0], 3)) + '.' AS remark,
       {cluster: cluster.number, distance: pick.evidence[0]} AS details
