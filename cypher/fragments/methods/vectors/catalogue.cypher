MATCH (features:Features)
WITH * SKIP 0 // Keeps the planner from starting at the titles, whose many edges make the way slower.
MATCH (title)-[:HAS_FEATURES]->(features) WHERE
  // include rules/asked_filters
