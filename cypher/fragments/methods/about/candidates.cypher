CALL (me) {
  WITH * WHERE $q.vector IS NOT NULL
  RETURN $q.vector AS centre
  UNION ALL
  WITH *, 'synopsis_vector' AS property WHERE $q.vector IS NULL
  // include methods/vectors/centre
  RETURN centre
}
// The index's nearest thousand hold the best pages, unless something else narrows or shifts the ranking.
WITH centre, me.unfiltered AND $q.section IS NULL AND coalesce($q.niche, 0) = 0 AND me.wanted <= 100 AS by_index
CALL (me, centre, by_index) {
  WITH * WHERE by_index
  CALL db.index.vector.queryNodes('synopses', 1000 + size(me.excluded), centre) YIELD node AS features
  MATCH (title)-[:HAS_FEATURES]->(features)
  RETURN title, features
  UNION ALL
  WITH * WHERE NOT by_index
  // include methods/vectors/catalogue
  RETURN title, features
}
WITH title, 2 * vector.similarity.cosine(centre, features.synopsis_vector) - 1 AS cosine WHERE cosine IS NOT NULL
RETURN title, cosine * (1 + title.reach / 5) AS score, cosine AS evidence
