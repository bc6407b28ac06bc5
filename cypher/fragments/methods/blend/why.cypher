WITH pick.source AS source, pick.evidence[0][0].title AS mine, pick.evidence[0][1].signals AS signals
WITH signals,
     COLLECT { MATCH (source)-[:HAS_TOPIC]->(topic)<-[:HAS_TOPIC]-(mine)
               RETURN topic.name ORDER BY COUNT { (topic)<-[:HAS_TOPIC]-() }, topic.name LIMIT 3 } AS topics,
     COLLECT { MATCH (source)-[:MADE_BY {kind: 'studio'}]->(company)<-[:MADE_BY {kind: 'studio'}]-(mine)
               RETURN company.name ORDER BY company.name } AS studios
WITH *, [phrase IN [signal IN signals | CASE signal
  WHEN 'co_watching' THEN 'the same people watch both'
  WHEN 'synopsis' THEN 'the stories are alike'
  WHEN 'studio' THEN 'both are by ' + studios[0]
  WHEN 'topics' THEN CASE WHEN topics <> [] THEN 'both are ' +
    // include rules/listing names=topics
  END END] WHERE phrase IS NOT NULL] AS phrases
WITH *, reduce(text = '', phrase IN phrases | text + '; ' + phrase) AS clauses
RETURN [pair IN pick.evidence | pair[0]] AS because, [] AS despite, null AS people, 'Like' AS lead,
       CASE WHEN phrases <> [] THEN toUpper(substring(clauses, 2, 1)) + substring(clauses, 3) + '.' END AS remark,
       {signals: signals, topics: topics, studios: studios} AS details
