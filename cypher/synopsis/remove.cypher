// Removes the synopsis vectors of the titles $ids.
MATCH (a:Anime)-[:HAS_FEATURES]->(features:Features)
WHERE a.id IN $ids
REMOVE features.synopsis_hash, features.synopsis_vector
