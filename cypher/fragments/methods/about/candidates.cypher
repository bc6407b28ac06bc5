CALL (me) {
  WITH * WHERE $q.vector IS NOT NULL
  RETURN $q.vector AS centre
  UNION ALL
  WITH *, 'synopsis_vector' AS property WHERE $q.vector IS NULL
  // include methods/vectors/centre
  RETURN centre
}
MATCH (title:Anime) WHERE
  // include methods/vectors/eligible
MATCH (title)-[:HAS_FEATURES]->(features)
WITH title, 2 * vector.similarity.cosine(centre, features.synopsis_vector) - 1 AS cosine WHERE cosine IS NOT NULL
RETURN title, cosine * (1 + title.reach / 5) AS score, cosine AS evidence
