// The topics that the pick shares with the first of `because`.
WITH *, pick.source AS source, because[0].title AS mine
CALL (source, mine) {
  MATCH (source)-[:HAS_TOPIC]->(topic)<-[:HAS_TOPIC]-(mine)
  WITH topic.name AS name, COUNT { (topic)<-[:HAS_TOPIC]-() } AS titles ORDER BY titles, name
  RETURN collect(name)[..3] AS topics
}
WITH *, CASE topics WHEN [] THEN '' ELSE ' Topics in common: ' +
  // include rules/listing names=topics
  + '.' END AS in_common
