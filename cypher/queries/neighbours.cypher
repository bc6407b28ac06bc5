// The data-set users whose embeddings are nearest to a list. Takes the input options of `recommend`.
// Needs the build step `embedding`.
//
// $q.neighbours   how many users (default 10)
//
// :param q => {like: [1, 5114, 9253], neighbours: 5}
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
CALL (me) {
  // Any list, trained on or not, stands at the mean of its titles' embeddings.
  WITH *, 'embedding' + coalesce(COLLECT { MATCH (fit:Build {name: 'embedding'}) RETURN fit.suffix }[0], '') AS property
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
  WITH centre, [] + coalesce($q.user, []) AS myself
  MATCH (taste:Taste) WHERE myself = [] OR NOT taste.user IN myself
  WITH taste, 2 * vector.similarity.cosine(centre, taste.embedding) - 1 AS similarity
  ORDER BY similarity DESC, taste
  // Not LIMIT, which charges the whole list against the memory limit for each row that it keeps.
  WITH collect([taste, similarity])[..toInteger(coalesce($q.neighbours, 10))] AS nearest
  UNWIND nearest AS pair
  WITH pair[0] AS taste, pair[1] AS similarity
  RETURN taste, similarity
}
RETURN taste.user AS user_id, similarity, size(taste.favourites) AS favourites,
       size([entry IN me.entries WHERE entry.fond AND entry.id IN taste.favourites]) AS shared_favourites
