// Stores how many votes each embedding of the titles $ids was trained on.
UNWIND range(0, size($ids) - 1) AS n
MATCH (:Anime {id: $ids[n]})-[:HAS_FEATURES]->(features:Features)
SET features.embedding_votes = $votes[n]
