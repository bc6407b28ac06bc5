// Plans, without running, a statement with the usual clauses, so that the server loads the planner's classes.
EXPLAIN
UNWIND [{id: 1, score: 8.0}] AS entry
MATCH (a:Anime {id: entry.id})-[edge:LEADS_TO]->(b:Anime)
WHERE b.year >= 2000 AND NOT EXISTS { (b)-[:HAS_TOPIC]->(:Topic {name: 'x'}) }
WITH b, sum(edge.weight * entry.score) AS score, collect(a {.id, .title}) AS sources
ORDER BY score DESC LIMIT 10
CALL (b) {
  OPTIONAL MATCH (person:Person)-[:WORKED_ON]->(b)
  RETURN count(DISTINCT person) AS people
}
MERGE (user:User {id: 'x'})
CREATE (user)-[rated:RATED]->(b)
SET rated.score = CASE WHEN people > 0 THEN coalesce(score, 0) END
RETURN [source IN sources WHERE source.id IN [1, 2] | source.title] AS titles,
       reduce(total = 0, source IN sources | total + source.id) AS total
