// Stores the synopsis vectors of the titles $ids. The procedure keeps them as 32-bit floats, at half the size.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
MERGE (a)-[:HAS_FEATURES]->(features:Features)
SET features.synopsis_hash = $hashes[n]
WITH features, n
CALL db.create.setNodeVectorProperty(features, 'synopsis_vector', $vectors[n])
