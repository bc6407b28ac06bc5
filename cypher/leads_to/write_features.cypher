// Stores what the re-ranker knows of the titles $ids.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
MERGE (a)-[:HAS_FEATURES]->(features:Features)
WITH n, features, sqrt(reduce(total = 0.0, x IN $remainder[n] | total + x * x)) AS length
SET features.profile = $profile[n], features.taste = $taste[n], features.remainder_length = length,
    features.remainder = CASE WHEN length > 1e-12 THEN [x IN $remainder[n] | x / length] END
