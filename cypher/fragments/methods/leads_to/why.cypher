CALL (me, pick) {
  UNWIND range(0, size(pick.evidence[0]) - 1) AS n
  WITH me.entries[pick.evidence[0][n]] AS entry, pick.evidence[1][n] AS edge
  WITH entry, edge, entry.liked AS liked
  WITH entry, edge, entry.weight *
    // include methods/leads_to/term
    AS term
  WHERE term > 0
  WITH entry, edge, term ORDER BY term DESC, entry.id
  WITH collect(CASE WHEN entry.fond THEN [entry, term] END) AS liked, count(*) AS sources,
       2 * sum(CASE WHEN edge.from_content THEN term ELSE 0 END) > sum(term) AS from_content
  RETURN [pair IN liked WHERE pair[1] > liked[0][1] / 4 | pair[0]] AS because, sources, from_content
}
CALL (pick) {
  UNWIND coalesce(pick.against, []) AS pair
  WITH pair ORDER BY pair[1] DESC, pair[0].id
  RETURN collect(pair[0]) AS despite
}
RETURN because, despite, null AS people,
       CASE WHEN me.members > 1 THEN 'Because your group liked' ELSE 'Because you liked' END AS lead,
       CASE WHEN from_content THEN 'Matched by content, for want of votes.'
            WHEN because = [] AND pick.section <> 'continue' THEN 'Liked by people who watched what you watched.' END AS remark,
       {sources: sources, from_content: from_content} AS details
