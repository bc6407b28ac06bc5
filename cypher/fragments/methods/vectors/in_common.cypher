// The topics that the pick shares with the first of `because`.
WITH *, pick.source AS source, because[0].title AS mine
WITH *, COLLECT { MATCH (source)-[:HAS_TOPIC]->(topic)<-[:HAS_TOPIC]-(mine)
                  RETURN topic.name ORDER BY COUNT { (topic)<-[:HAS_TOPIC]-() }, topic.name LIMIT 3 } AS topics
WITH *, CASE topics WHEN [] THEN '' ELSE ' Topics in common: ' +
  // include rules/listing names=topics
  + '.' END AS in_common
