// How many users pass each of Anime Hint's thresholds in turn. Takes the options of `recommend_hint`.
//
// :param q => {like: [1, 5114, 9253], n: 10}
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
WITH {entries: entries, backlog: backlog} AS me
CALL (me) {
  MATCH (model:Build {name: 'hint'})
  WITH model.edition AS edition
  // Packed votes are grouped by score: those of scores[n] lie from starts[n] to starts[n + 1].
  CALL (me, edition) {
    UNWIND me.entries + me.backlog AS entry
    WITH entry.id AS id, entry.score AS my_score WHERE my_score IS NOT NULL
    MATCH (voters:TitleVotes {edition: edition, title: id})
    WHERE voters.part >= 0 AND voters.longest >= 0
    WITH my_score, voters.part AS part, voters.scores AS scores, voters.starts AS starts, voters.users AS users
    UNWIND range(0, size(scores) - 1) AS n
    WITH part,
      CASE $q.style WHEN 'loose' THEN [10, 1, -1, -2, -4, -6, -8, -10, -12, -15, -15]
      ELSE [40, 5, -20, -40, -60, -60, -60, -60, -60, -60, -60] END[toInteger(floor(abs(my_score - scores[n]) + 0.5 + 1e-9))]
      AS points, collect(users[starts[n]..starts[n + 1]]) AS groups
    RETURN part, collect([points, groups]) AS levels
  }
  // A part of the users at a time, whose sums fit the processor's cache.
  CALL (levels) {
    UNWIND levels AS level
    WITH level[0] AS points, level[1] AS groups
    UNWIND groups AS group
    UNWIND group AS number
    // The cut is made in here, as the planner would put it after a MATCH that followed.
    WITH number, sum(points) AS weight WHERE weight >= -Infinity
    RETURN number, weight
  }
  MATCH (other:UserVotes {edition: edition, number: number})
  WHERE NOT other.user IN [] + coalesce($q.user, [])
  WITH weight, other.entries >= coalesce($q.min_entries, 500) AS long_enough, other.votes AS votes
  WITH weight, long_enough, long_enough AND votes >= coalesce($q.min_votes, 50) AS eligible
  RETURN count(*) AS share_a_vote, sum(toInteger(long_enough)) AS min_entries, sum(toInteger(eligible)) AS min_votes,
         sum(toInteger(eligible AND weight >= coalesce($q.min_weight, 100))) AS min_weight,
         max(CASE WHEN eligible THEN weight END) AS best_weight
}
RETURN size([entry IN me.entries + me.backlog WHERE entry.score IS NOT NULL]) AS my_votes,
       share_a_vote, min_entries, min_votes, min_weight, best_weight
