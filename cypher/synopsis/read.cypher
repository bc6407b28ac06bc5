// The stored synopsis vectors, each with the hash of the text that it was made from.
MATCH (a:Anime)-[:HAS_FEATURES]->(features:Features)
WHERE features.synopsis_hash IS NOT NULL
RETURN a.id, features.synopsis_hash, features.synopsis_vector
