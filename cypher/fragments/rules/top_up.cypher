// Only when the page is not yet full: more titles, ranked below all those so far.
CALL (me, picks) {
  UNWIND picks AS pick
  RETURN min(pick.score) AS lowest,
         count(DISTINCT CASE WHEN pick.section <> 'continue' OR $q.section = 'continue' OR NOT me.rules
                             THEN pick.slot END) AS ready
}
CALL (me, ready, answered, rest) {
  WITH * WHERE ready < me.wanted
  // include {source}
  // include rules/admit
  RETURN collect(pick) AS more, max(pick.score) AS highest
}
WITH me, answered, rest,
     picks + CASE WHEN 0 < lowest < highest THEN [pick IN more | pick {.*, score: 0.99 * lowest * pick.score / highest}]
                  ELSE more END AS picks
