// include methods/hint/weights
WITH other, weight WHERE weight >= coalesce($q.min_weight, 100) AND
  // include methods/hint/enough_entries
WITH other, weight WHERE
  // include methods/hint/enough_votes
MATCH (other)-[vote:RATED]->(title)
WHERE vote.score >= coalesce($q.min_vote, 3) AND
  // include methods/hint/permanent
WITH title, sum(weight * (vote.score - coalesce($q.recommended_vote, 8)) / 5.0) AS total, count(*) AS votes,
     avg(vote.score) AS mean
WITH *, coalesce($q.adjustment, 5) + coalesce($q.scale, 0.5) * votes AS divisor
// Cypher has no way to raise an error but to cause one.
RETURN title, {neighbours: votes, mean_vote: mean, total: total} AS evidence,
       total / CASE WHEN divisor > 0 THEN divisor ELSE date('adjustment and scale cannot both be ' + toString(divisor)).year END AS score
