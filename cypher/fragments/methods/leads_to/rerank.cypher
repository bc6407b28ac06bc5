CALL (me, picks) {
  MATCH (model:Build {name: 'leads_to'})
  // include methods/leads_to/viewer
  // Each pick's edges from my list, and those from what I disliked.
  CALL (me, picks) {
    WITH [pick IN picks | pick.source] AS shortlist
    UNWIND me.entries AS entry
    WITH shortlist, entry, entry.title AS mine WHERE entry.disliked
    MATCH (mine)-[edge:LEADS_TO]->(title) WHERE title IN shortlist AND edge.liked > 0
    WITH title, collect([entry, entry.weight * edge.liked]) AS objections
    RETURN collect(title) AS opposed, collect(objections) AS objections
  }
  CALL (me, picks) {
    WITH [entry IN me.entries | entry.weight] AS weights, [entry IN me.entries | entry.weight * entry.centred] AS centred
    UNWIND range(0, size(picks) - 1) AS place
    WITH weights, centred, place, picks[place].evidence[0] AS entries, picks[place].evidence[1] AS edges
    UNWIND range(0, size(edges) - 1) AS term
    WITH weights, centred, place, entries[term] AS n, edges[term].watch AS watch
    WITH place, [sum(watch * weights[n]), sum(watch * centred[n]), count(*)] AS sums
    WITH picks[place] AS pick, sums
    RETURN collect({pick: pick, title: pick.source, sums: [pick.score / pick.pull] + sums}) AS candidates
  }
  WITH viewer, opposed, objections, candidates, model.hidden AS hidden, model.width AS width, model.gains AS gains,
       model.intercept AS intercept
  WITH *, [unit IN range(0, size(gains) - 1) | toFloatList(hidden[unit * width..(unit + 1) * width])] AS units
  // include methods/leads_to/features
  // One hidden layer. Each unit has length 1, so its dot product is the built-in cosine times the inputs' length.
  WITH candidate.pick AS pick, sums[0] AS first_score,
       CASE WHEN title IN opposed THEN objections[[n IN range(0, size(opposed) - 1) WHERE opposed[n] = title][0]]
            ELSE [] END AS against,
       CASE WHEN gains <> [] AND profile IS NOT NULL AND sums[0] > 0 THEN 1 / (1 + exp(-intercept
         - sqrt(reduce(total = 0.0, x IN inputs | total + x * x))
         * reduce(total = 0.0, unit IN range(0, size(gains) - 1) | total + gains[unit] *
             reduce(active = 0.0, cosine IN [2 * vector.similarity.cosine(inputs, units[unit]) - 1] |
                    CASE WHEN cosine > 0 THEN cosine ELSE active END)))) END AS chance,
       // From a title or two, the likeliest hit is whatever is famous. So there the edges keep most of the say.
       CASE WHEN size(me.entries) < 8 THEN (size(me.entries) + 1) / 9.0 ELSE 1.0 END AS trust
  // People who dislike a title still watch its like, so votes cannot teach this penalty: it is set.
  WITH *, (0.3 + 10.0 / (size(me.entries) + 3))
          * reduce(total = 0.0, pair IN against | total + pair[1]) / (abs(first_score) + 1e-9) AS penalty
  RETURN collect(pick {
    .*, against: CASE WHEN penalty > 0.1 THEN against ELSE [] END,
    score: coalesce(chance ^ trust * first_score ^ (1 - trust), first_score) * pick.pull / (1 + penalty)
  }) AS reranked
}
WITH me, answered, rest, reranked AS picks
