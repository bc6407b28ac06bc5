// The re-ranker's inputs for `title`, given `kin` and its edges' `sums`: score, watch, centred watch and count.
OPTIONAL MATCH (title)-[:HAS_FEATURES]->(features)
WITH *, features.profile AS profile, features.taste AS taste, title.requires AS requires
WITH *, [entry IN kin WHERE entry.id = last(requires)][0] AS prequel, size(kin) AS kin_count
WITH *, [sum IN sums[..3] | log(sum / 0.03 + sqrt(1 + (sum / 0.03) ^ 2))] + [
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
] END + viewer.summary + profile + [1] AS inputs
