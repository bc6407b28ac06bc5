// How far some results of `--method knn` lie from its input, overall and in each feature: the numbers, and the input's
// commonest topics and studios as 0 or 1. Takes the input, $q.metric and $q.raw of `recommend_knn`.
//
// $q.results      the ids of the results. `z` has a value for each, in that order
//
// :param q => {like: [1, 5114, 9253], results: [1535, 1575]}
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
WITH {entries: entries} AS me
WITH *, 'knn_vector' + coalesce(COLLECT { MATCH (fit:Build {name: 'knn'}) RETURN fit.suffix }[0], '') AS property
WITH *, CASE WHEN $q.raw THEN 'raw_' ELSE '' END + property AS property
// The mean of the input's vectors in `property`. No row when no liked title has one.
// The input as shares that sum to 1: the liked titles (else all that are not disliked), less a part of the disliked.
WITH *, [entry IN me.entries WHERE entry.fond] AS liked, [entry IN me.entries WHERE entry.disliked] AS disliked
WITH *, CASE liked WHEN [] THEN [entry IN me.entries WHERE entry.begun AND NOT entry.disliked] ELSE liked END AS liked
WITH *, reduce(total = 0.0, entry IN liked | total + entry.weight) AS all_liked,
     0.5 * size(disliked) / (size(liked) + size(disliked) + 1e-9) AS push
WITH *, [entry IN liked | {title: entry.title, share: (1 + push) * entry.weight / all_liked}]
        + [entry IN disliked WHERE liked <> [] | {title: entry.title, share: -push / size(disliked)}] AS leanings
CALL (leanings, property) {
  UNWIND leanings AS leaning
  WITH leaning.title AS mine, leaning.share AS share
  MATCH (mine)-[:HAS_FEATURES]->(features)
  WITH mine, share, features[property] AS vector WHERE vector IS NOT NULL
  WITH share, vector ORDER BY mine.id
  WITH collect(share) AS shares, collect(vector) AS vectors, sum(share) AS whole WHERE whole > 0
  RETURN [axis IN range(0, size(vectors[0]) - 1) |
          reduce(total = 1e-12, n IN range(0, size(shares) - 1) | total + shares[n] * vectors[n][axis]) / whole] AS centre
}
WITH property, centre, [entry IN liked | entry.title] AS inputs,
     COLLECT { UNWIND $q.results AS id MATCH (title:Anime {id: id}) RETURN title } AS results
CALL (results, property, centre) {
  UNWIND results AS title
  MATCH (title)-[:HAS_FEATURES]->(features)
  RETURN sqrt(avg(1 / vector.similarity.euclidean(centre, features[property]) - 1)) AS std_distance, avg(
    CASE $q.metric WHEN 'euclidean' THEN sqrt(1 / vector.similarity.euclidean(centre, features[property]) - 1)
         ELSE 2 - 2 * vector.similarity.cosine(centre, features[property]) END
  ) AS average_distance
}
CALL (inputs, results) {
  UNWIND ['score', 'scored_by', 'popularity', 'members', 'favorites', 'episodes', 'duration_minutes', 'year'] AS feature
  CALL (feature) { MATCH (title:Anime) RETURN stDevP(title[feature]) AS sigma }
  RETURN feature, sigma, [title IN inputs | title[feature]] AS mine, [title IN results | title[feature]] AS theirs
  UNION ALL
  UNWIND inputs AS input
  MATCH (input)-[link:HAS_TOPIC|MADE_BY]->(node) WHERE coalesce(link.kind, 'studio') = 'studio'
  WITH node, count(*) AS mentions ORDER BY mentions DESC, node.name LIMIT 8
  WITH node, COLLECT { MATCH (node)<-[link:HAS_TOPIC|MADE_BY]-(title) WHERE coalesce(link.kind, 'studio') = 'studio'
                       RETURN DISTINCT title } AS having
  WITH node, having, toFloat(size(having)) / COUNT { (:Anime) } AS share
  RETURN CASE WHEN node:Topic THEN 'topic: ' ELSE 'studio: ' END + node.name AS feature, sqrt(share * (1 - share)) AS sigma,
         [title IN inputs | toInteger(title IN having)] AS mine, [title IN results | toInteger(title IN having)] AS theirs
}
CALL (mine) { UNWIND mine AS value RETURN avg(value) AS mu }
WITH * WHERE mu IS NOT NULL AND sigma > 0
CALL (theirs, mu, sigma) {
  UNWIND theirs AS value
  RETURN avg(abs(value - mu) / sigma) AS average_absolute_z, sqrt(avg((value - mu) ^ 2)) AS feature_deviation,
         abs(avg(value - mu)) AS absolute_average_difference
}
RETURN std_distance, average_distance,
       collect({feature: feature, input_mean: mu, z: [value IN theirs | (value - mu) / sigma],
                average_absolute_z: average_absolute_z, feature_deviation: feature_deviation,
                absolute_average_difference: absolute_average_difference}) AS features
