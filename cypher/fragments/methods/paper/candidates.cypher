MATCH (scale:Build {name: 'tree'})
// A dropped term has no span, and counts as 0.
WITH toFloat(scale.crew_min) AS crew_min, scale.topics_min AS topics_min,
     CASE WHEN NOT 'crew' IN scale.dropped THEN log(toFloat(scale.crew_max) / scale.crew_min) END AS crew_span,
     CASE WHEN NOT 'votes' IN scale.dropped THEN scale.votes_max END AS votes_span,
     CASE WHEN NOT 'topics' IN scale.dropped THEN toFloat(scale.topics_max - scale.topics_min) END AS topics_span,
     COLLECT {
       MATCH (title:Anime) WHERE title.centrality IS NOT NULL
       RETURN [title, coalesce(title.vote_shares, [])]
     } AS tree
UNWIND me.entries AS entry
WITH *, entry.id AS id, entry.title AS mine WHERE mine.centrality IS NOT NULL
WITH *, coalesce(mine.vote_shares, []) AS x
CALL (mine, tree) {
  CALL (mine, tree) {
    UNWIND tree AS member
    RETURN member[0] AS title, member[1] AS shares, null AS person, null AS topic
    UNION ALL
    MATCH (mine)<-[:WORKED_ON|VOICED]-(person)
    WITH DISTINCT person
    MATCH (person)-[:WORKED_ON|VOICED]->(title)
    WITH DISTINCT person, title
    RETURN title, null AS shares, true AS person, null AS topic
    UNION ALL
    MATCH (mine)-[:HAS_TOPIC]->()<-[:HAS_TOPIC]-(title)
    RETURN title, null AS shares, null AS person, true AS topic
  }
  WITH title, max(shares) AS y, count(person) AS people, count(topic) AS topics WHERE y IS NOT NULL
  RETURN title, y, people, topics
}
// Equation 4. The tiny number makes a bin that is empty on both sides count as 0.
WITH *, reduce(total = 0.0, bin IN range(0, size(x) - 1) |
               total + (x[bin] - y[bin]) ^ 2 / (x[bin] + y[bin] + 1e-300)) AS chi_squared
// Equations 6 to 9
WITH title, id, people, topics, chi_squared, sqrt(
  coalesce(1 - log(CASE people WHEN 0 THEN 1 ELSE people END / crew_min) / crew_span, 0) ^ 2
  + coalesce(chi_squared / votes_span, 0) ^ 2
  + coalesce(1 - (topics - topics_min) / topics_span, 0) ^ 2) AS distance
RETURN title, sum(1 / (1 + distance) / size(me.entries)) AS score,
       min([distance, id, people, topics, chi_squared]) AS evidence
