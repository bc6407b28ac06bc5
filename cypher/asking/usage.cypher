// How many of a list's entries the default method can use, and how. Takes the input options of `recommend`.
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
WITH title, status WHERE coalesce(status, '') <> 'planned'
OPTIONAL MATCH (model:Build {name: 'leads_to'})
RETURN count(*) AS entries, count(CASE WHEN title.viewers >= model.min_viewers THEN 1 END) AS with_votes,
       count(CASE WHEN EXISTS { (title)-[:LEADS_TO]->() } THEN 1 END) AS used
