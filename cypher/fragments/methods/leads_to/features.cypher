// The re-ranker's inputs for each of `candidates`: a title, and its edges' score, watch, centred watch and count.
// The arrays are read in a pass of their own, where the server reads them faster.
CALL (candidates) {
  UNWIND candidates AS candidate
  WITH candidate, candidate.title AS title
  OPTIONAL MATCH (title)-[:HAS_FEATURES]->(features)
  RETURN collect([candidate, features.profile, features.taste]) AS known
}
UNWIND known AS each
WITH *, each[0] AS candidate, each[0].title AS title, each[0].sums AS sums, each[1] AS profile, each[2] AS taste
WITH *, last(title.requires) AS prequel_id,
     // include rules/kin
     AS kin
WITH *, [entry IN kin WHERE entry.id = prequel_id][0] AS prequel, size(kin) AS kin_count
WITH *, toFloatList([sum IN sums[..3] | log(sum / 0.03 + sqrt(1 + (sum / 0.03) ^ 2))] + [
  log(1 + sums[3]),
  vector.similarity.cosine(viewer.watches, taste), vector.similarity.cosine(viewer.prefers, taste),
  profile[2] - viewer.age
] + CASE kin_count WHEN 0 THEN [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] ELSE [
  1, log(kin_count),
  reduce(total = 0.0, entry IN kin | total + entry.centred) / kin_count,
  reduce(total = 0.0, entry IN kin | total + entry.liked) / kin_count,
  toFloat(size([entry IN kin WHERE entry.status = 'completed'])) / kin_count,
  toInteger(any(entry IN kin WHERE title.id IN entry.title.requires)),
  toInteger(any(entry IN kin WHERE entry.title.release_order > title.release_order)),
  toInteger(prequel IS NOT NULL), toInteger(coalesce(prequel.status = 'completed', false)),
  coalesce(prequel.liked, 0), coalesce(prequel.centred, 0)
] END + viewer.summary + profile + [1]) AS inputs
