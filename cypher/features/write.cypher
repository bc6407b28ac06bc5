// Stores $vectors as the property $name of the titles $ids, in 32-bit floats.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
MERGE (a)-[:HAS_FEATURES]->(features:Features)
WITH features, n
CALL db.create.setNodeVectorProperty(features, $name, $vectors[n])
