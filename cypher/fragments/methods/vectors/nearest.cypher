// The liked titles by their likeness to the pick in `property`.
CALL (me, pick, property) {
  WITH pick.source AS source
  MATCH (source)-[:HAS_FEATURES]->(own)
  WITH own[property] AS vector
  UNWIND me.entries AS entry
  WITH vector, entry, entry.title AS mine WHERE entry.fond
  MATCH (mine)-[:HAS_FEATURES]->(features)
  WITH entry, vector.similarity.cosine(vector, features[property]) AS likeness WHERE likeness IS NOT NULL
  WITH entry ORDER BY likeness DESC, entry.id
  RETURN collect(entry) AS because
}
