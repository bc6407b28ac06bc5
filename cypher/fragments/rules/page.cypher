// One title a franchise: the story's next part, if there is one, at the franchise's best score.
// Continuations take at most three places in ten while there is anything new.
CALL (me, picks) {
  UNWIND picks AS pick
  WITH pick, pick.section = 'continue' AND pick.title.part = 'main' AND pick.title.requires <> [] AS goes_on
  WITH pick ORDER BY goes_on DESC, pick.score DESC, pick.title.id
  WITH pick.slot AS slot, head(collect(pick)) AS pick, max(pick.score) AS best
  WITH pick {.*, score: best} AS pick
  WITH pick, me.rules AND pick.section = 'continue' AS capped ORDER BY pick.score DESC, pick.title.id
  WITH collect(CASE WHEN capped THEN pick END) AS started, collect(CASE WHEN NOT capped THEN pick END) AS others
  WITH started[..me.wanted] AS started, others[..me.wanted] AS others
  WITH started, others, [place IN range(0, size(started) - 1) |
    CASE WHEN place > 0 THEN coalesce(others[3 * place - 1], others[-1]).score * (1 - place / 1e6) END] AS caps
  UNWIND others + [place IN range(0, size(started) - 1) | [pick IN [started[place]] |
    CASE WHEN pick.score > caps[place] THEN pick {.*, score: caps[place]} ELSE pick END][0]] AS pick
  WITH pick ORDER BY pick.score DESC, pick.title.id
  RETURN collect(pick) AS ordered
}
UNWIND ordered[me.offset..me.wanted] AS pick
