// Each title's first two principal components, in id order.
MATCH (a:Anime)
OPTIONAL MATCH (a)-[:HAS_FEATURES]->(features:Features)
RETURN features.knn_vector[0], features.knn_vector[1]
ORDER BY a.id
