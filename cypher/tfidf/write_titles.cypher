// Stores the terms of the titles $keys, and their weights.
UNWIND range(0, size($keys) - 1) AS n
MATCH (a:Anime {id: $keys[n]})
MERGE (a)-[:HAS_FEATURES]->(features:Features)
SET features.terms = $members[n], features.term_weights = $weights[n]
