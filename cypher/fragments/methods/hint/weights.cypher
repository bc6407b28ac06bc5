// Packed votes are grouped by score: those of scores[n] lie from starts[n] to starts[n + 1].
CALL (me, edition) {
  UNWIND me.entries + me.backlog AS entry
  WITH entry.id AS id, entry.score AS my_score WHERE my_score IS NOT NULL
  MATCH (voters:TitleVotes {edition: edition, title: id})
  WHERE voters.part >= 0 AND voters.longest >= {shortest}
  WITH my_score, voters.part AS part, voters.scores AS scores, voters.starts AS starts, voters.users AS users
  UNWIND range(0, size(scores) - 1) AS n
  WITH part,
    // include methods/hint/points score=scores[n]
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
  WITH number, sum(points) AS weight WHERE weight >= {lightest}
  RETURN number, weight
}
