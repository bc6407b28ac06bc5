// The ids in $anime_id that are titles, and [their id, ours] for each other site's id that exactly one title has.
RETURN
  COLLECT { UNWIND $anime_id AS id MATCH (a:Anime {id: id}) RETURN id } AS anime_id,
  COLLECT {
    MATCH (a:Anime) WHERE a.anilist_id IN $anilist_id
    WITH a.anilist_id AS theirs, collect(a.id) AS ours WHERE size(ours) = 1 RETURN [theirs, ours[0]]
  } AS anilist_id,
  COLLECT {
    MATCH (a:Anime) WHERE a.anidb_id IN $anidb_id
    WITH a.anidb_id AS theirs, collect(a.id) AS ours WHERE size(ours) = 1 RETURN [theirs, ours[0]]
  } AS anidb_id,
  COLLECT {
    MATCH (a:Anime) WHERE a.kitsu_id IN $kitsu_id
    WITH a.kitsu_id AS theirs, collect(a.id) AS ours WHERE size(ours) = 1 RETURN [theirs, ours[0]]
  } AS kitsu_id
