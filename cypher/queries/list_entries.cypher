// An imported list's entries, matched or not. Saved as CSV, they can be edited and imported again.
//
// $q.user       the list's name (default: the sole imported list)
// $q.unmatched  true for only the entries that match no title (default false)
//
// :param q => {user: 'me'}
MATCH (list:List)-[edge:RATED|AWAITS]->(a)
WHERE CASE WHEN $q.user IS NULL THEN COUNT { (:List) } = 1 ELSE list.id = toString($q.user) END
  AND (a:Unmatched OR NOT coalesce($q.unmatched, false))
RETURN coalesce(a.id, a.anime_id) AS anime_id, a.title AS title, coalesce(edge.score, CASE WHEN a:Unmatched THEN a.score END) AS score,
       coalesce(edge.status, a.status) AS status, a:Anime AS matched, a.anilist_id AS anilist_id,
       a.anidb_id AS anidb_id, a.kitsu_id AS kitsu_id
ORDER BY matched, title, anime_id, anilist_id
