CALL (me, picks) {
  MATCH (model:Build {name: 'leads_to'})
  // include methods/leads_to/viewer
  CALL (me, picks) {
    WITH [pick IN picks | pick.source] AS shortlist
    UNWIND me.entries AS entry
    WITH shortlist, entry, entry.title AS mine WHERE entry.disliked
    MATCH (mine)-[edge:LEADS_TO]->(title) WHERE title IN shortlist AND edge.liked > 0
    WITH title, collect([entry, entry.weight * edge.liked]) AS objections
    RETURN collect(title) AS opposed, collect(objections) AS objections
  }
  WITH viewer, opposed, objections, model.hidden AS hidden, model.width AS width, model.gains AS gains,
       model.intercept AS intercept
  WITH *, [unit IN range(0, size(gains) - 1) | hidden[unit * width..(unit + 1) * width]] AS units
  UNWIND picks AS pick
  WITH *, pick.source AS title, pick.score / pick.pull AS first_score
  WITH *, CASE WHEN title = pick.title THEN pick.kin ELSE
            // include rules/kin
          END AS kin,
       reduce(sums = [first_score, 0.0, 0.0, size(pick.evidence)], pair IN pick.evidence |
         [watch IN [me.entries[pair[0]].weight * pair[1].watch] |
          [first_score, sums[1] + watch, sums[2] + watch * me.entries[pair[0]].centred, sums[3]]][0]) AS sums,
       CASE WHEN title IN opposed
            THEN objections[[place IN range(0, size(opposed) - 1) WHERE opposed[place] = title][0]]
            ELSE [] END AS against
  // include methods/leads_to/features
  // One hidden layer. Each unit has length 1, so its dot product is the built-in cosine times the inputs' length.
  WITH *, CASE WHEN gains = [] THEN first_score ELSE 1 / (1 + exp(-intercept
    - sqrt(reduce(total = 0.0, x IN inputs | total + x * x))
    * reduce(total = 0.0, unit IN range(0, size(gains) - 1) | total + gains[unit] *
        [cosine IN [2 * vector.similarity.cosine(inputs, units[unit]) - 1] | cosine + abs(cosine)][0] / 2))) END AS chance
  // People who dislike a title still watch its like, so votes cannot teach this penalty: it is set.
  WITH pick, against, coalesce(chance, first_score) * pick.pull
         / (1 + (0.3 + 10.0 / (size(me.entries) + 3)) * reduce(total = 0.0, pair IN against | total + pair[1]) / (abs(first_score) + 1e-9)) AS score
  RETURN collect(pick {.*, score: score, against: against}) AS reranked
}
WITH me, answered, rest, reranked AS picks
