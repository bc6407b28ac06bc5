MATCH (model:Build {name: 'hint'})
WITH model.edition AS edition
// include methods/hint/weights shortest=coalesce($q.min_entries,500) lightest=coalesce($q.min_weight,100)
// include methods/hint/others
  AND other.entries >= coalesce($q.min_entries, 500) AND other.votes >= coalesce($q.min_votes, 50)
WITH weight, other.scores AS scores, other.starts AS starts, other.titles AS titles
UNWIND [n IN range(0, size(scores) - 1) WHERE scores[n] >= coalesce($q.min_vote, 3)] AS n
// One sum is quicker than two, so the weights are summed in a number's high bits and counted in its low 24.
WITH scores[n] AS vote, collect([weight * 16777216 + 1, titles[starts[n]..starts[n + 1]]]) AS groups
CALL (groups) {
  UNWIND groups AS group
  WITH group[0] AS term, group[1] AS ids
  UNWIND ids AS id
  RETURN id, sum(term) AS both
}
WITH id, vote, both, (both % 16777216 + 16777216) % 16777216 AS voters
WITH id, sum((both - voters) / 16777216 * (vote - coalesce($q.recommended_vote, 8))) / 5.0 AS total,
     sum(voters) AS votes, sum(voters * vote) AS summed
WHERE total > 0 OR NOT me.rules
MATCH (title:Anime {id: id})
// include methods/hint/score
