// How the default method reads the inline list $q.entries, for the re-ranker's training.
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
WITH [entry IN entries WHERE NOT entry.disliked] AS entries
RETURN [entry IN entries | entry.id] AS ids, [entry IN entries | entry.liked] AS liked,
       [entry IN entries | entry.centred] AS centred
