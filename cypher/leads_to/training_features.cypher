// The re-ranker's inputs for the titles $ids, whose edges from the inline list $q.entries add up to $sums.
WITH [] + coalesce($q.user, []) AS users,
     coalesce($q.entries, [])
       + [id IN [] + coalesce($q.like, []) | {anime_id: id, score: 9, status: 'completed'}]
       + [id IN [] + coalesce($q.dislike, []) | {anime_id: id, score: 2, status: 'completed'}] AS inline
WITH users, inline, [entry IN inline WHERE entry.member IS NULL | toInteger(entry.anime_id)] AS overridden
CALL (users, inline, overridden) {
  UNWIND users AS member
  MATCH (:User {id: member})-[entry:RATED]->(title)
  WHERE overridden = [] OR NOT title.id IN overridden
  RETURN member, title, entry.score AS score, entry.status AS status
  UNION ALL
  UNWIND inline AS entry
  WITH coalesce(entry.member, users[0], '') AS member, toInteger(entry.anime_id) AS id, last(collect(entry)) AS entry
  MATCH (title:Anime {id: id})
  RETURN member, title, CASE WHEN entry.score > 0 THEN entry.score END AS score, entry.status AS status
}
WITH member, title, score, coalesce(status, 'completed') AS status
WITH member, title, score, status, NOT status IN ['planned', 'not_interested'] AS begun
WITH member, collect({title: title, score: score, status: status, begun: begun}) AS list,
     coalesce(avg(CASE WHEN begun THEN score END), 7.5) AS mean,
     count(CASE WHEN begun THEN score END) AS scored, count(CASE WHEN begun THEN 1 END) AS length
WITH collect({member: member, list: list, mean: mean, length: length, scores: 10 * scored > length}) AS members,
     avg(length) AS usual_length
CALL (members, usual_length) {
  UNWIND members AS owner
  UNWIND owner.list AS entry
  WITH owner, entry, entry.title AS title, entry.score AS score, entry.status AS status
  WITH *, CASE WHEN status = 'planned' THEN false
               WHEN status = 'not_interested' THEN true
               WHEN status = 'dropped' THEN coalesce(score, 0) < 7
               ELSE coalesce(score <= 4, false) END AS disliked,
          // For someone who does not score, watching is the only praise.
          score IS NULL AND NOT owner.scores AND status IN ['completed', 'watching'] AS tacit
  RETURN collect({
    title: title, id: title.id, member: owner.member, score: score, status: status, begun: entry.begun,
    disliked: disliked,
    fond: entry.begun AND status <> 'dropped' AND coalesce(score >= 8 OR (score >= 7 AND score > owner.mean), tacit),
    liked: CASE WHEN score >= 8 THEN 1.0 WHEN tacit THEN 0.5 ELSE 0.0 END,
    centred: coalesce(score - owner.mean, 0.0),
    // In a group, a long list must not drown a short one.
    weight: sqrt((usual_length + 1) / (owner.length + 1)) / size(members)
  }) AS list
}
WITH size(members) AS members, [entry IN list WHERE entry.status = 'planned'] AS backlog,
     [entry IN list WHERE entry.status <> 'planned'] AS entries
// The franchises that I have begun, and the places of my entries in each.
CALL (entries) {
  UNWIND range(0, size(entries) - 1) AS place
  WITH place, entries[place] AS entry WHERE entry.begun
  WITH coalesce(entry.title.franchise, entry.id) AS franchise, collect(place) AS kin
  RETURN collect(franchise) AS franchises, collect(kin) AS kin
}
WITH {entries: entries, franchises: franchises, kin: kin} AS me
// The viewer as the re-ranker sees them. `profile` is laid out by engine/leads_to/profiles.py.
CALL (me) {
  UNWIND me.entries AS entry
  WITH entry, entry.title AS mine WHERE entry.begun
  MATCH (mine)-[:HAS_FEATURES]->(features)
  WITH entry, features.profile AS profile, features.taste AS taste WHERE profile IS NOT NULL
  WITH entry, profile, taste, entry.score - profile[1] AS surprise
  RETURN count(*) AS length, count(surprise) AS scored, sum(entry.liked) AS liked,
         sum(surprise) / (count(surprise) + 3.0) AS bias, avg(profile[0]) AS fame, avg(profile[2]) AS age,
         collect(taste) AS tastes, collect(CASE WHEN surprise IS NOT NULL THEN [surprise, taste] END) AS surprises
}
WITH *, [pair IN surprises | pair[0] - bias] AS surprises, [pair IN surprises | pair[1]] AS scored_tastes
WITH *, {
  age: coalesce(age, 0.0),
  summary: [log(1 + length), liked / (length + 1.0), scored / (length + 1.0), bias, coalesce(fame, 0.0)],
  watches: [axis IN range(0, 64 - 1) | reduce(total = 1e-6, taste IN tastes | total + taste[axis])],
  prefers: [axis IN range(0, 64 - 1) |
            reduce(total = 1e-6, n IN range(0, scored - 1) | total + surprises[n] * scored_tastes[n][axis])]
} AS viewer
WITH me, viewer, COLLECT {
  UNWIND range(0, size($ids) - 1) AS place
  MATCH (title:Anime {id: $ids[place]})
  RETURN {place: place, title: title, sums: $sums[place]}
} AS candidates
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
     CASE WHEN title.franchise IN me.franchises
          THEN [n IN me.kin[[n IN range(0, size(me.franchises) - 1) WHERE me.franchises[n] = title.franchise][0]] | me.entries[n]]
          ELSE [] END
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
RETURN collect(candidate.place) AS candidates, collect(inputs) AS inputs
