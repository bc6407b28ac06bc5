WITH pick.source AS source
WITH source, [(source)-[:HAS_TOPIC]->(topic) | topic] AS topics
CALL (me, topics) {
  UNWIND me.entries AS entry
  WITH entry, entry.title AS mine WHERE entry.fond
  MATCH (mine)-[:HAS_TOPIC]->(topic) WHERE topic IN topics
  WITH entry, count(*) AS shared ORDER BY shared DESC, entry.score DESC, entry.id
  RETURN collect(entry) AS because
}
RETURN because, [] AS despite, null AS people, 'Shares topics with' AS lead,
       'Filled from content, as the method had no more that fit.' AS remark, {filled: 'content'} AS details
