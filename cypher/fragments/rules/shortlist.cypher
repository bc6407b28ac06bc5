CALL (me, ranked) {
  UNWIND range(0, size(ranked) - 1) AS place
  WITH place, ranked[place] AS found, false AS filled
  // include rules/admit
  LIMIT {shortlist}
  RETURN collect(pick) AS picks, CASE count(*) WHEN {shortlist} THEN max(place) + 1 END AS rest_start
}
WITH me, picks, ranked <> [] AS answered, coalesce(ranked[rest_start..], []) AS rest
