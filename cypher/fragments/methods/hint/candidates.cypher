MATCH (model:Build {name: 'hint'})
WITH model.edition AS edition
// include methods/hint/weights shortest=coalesce($q.min_entries,500) lightest=coalesce($q.min_weight,100)
// include methods/hint/others
  AND other.entries >= coalesce($q.min_entries, 500) AND other.votes >= coalesce($q.min_votes, 50)
WITH weight, other.scores AS scores, other.starts AS starts, other.titles AS titles
UNWIND [n IN range(0, size(scores) - 1) WHERE scores[n] >= coalesce($q.min_vote, 3)] AS n
// Each sum costs time, so one holds both the votes' count, in its low 21 bits, and their sum in 100,000ths.
WITH weight * (scores[n] - coalesce($q.recommended_vote, 8)) AS term, toInteger(round(scores[n] * 1e5)) * 2097152 + 1 AS tally,
     collect(titles[starts[n]..starts[n + 1]]) AS groups
UNWIND groups AS ids
UNWIND ids AS id
WITH id, sum(term) / 5.0 AS total, sum(tally) AS tally WHERE total > 0 OR NOT me.rules
MATCH (title:Anime {id: id})
WITH title, total, tally % 2097152 AS votes, tally / 2097152 / 1e5 AS summed
// include methods/hint/score
