// Stores what the re-ranker knows of the titles $ids.
UNWIND range(0, size($ids) - 1) AS n
MATCH (a:Anime {id: $ids[n]})
MERGE (a)-[:HAS_FEATURES]->(features:Features)
SET features.profile = $profile[n], features.taste = $taste[n]
