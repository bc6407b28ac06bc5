// Turns each waiting entry whose title has arrived into a RATED edge. An id that two titles share decides nothing.
// An imported list's `anime_id` is MyAnimeList's, whatever the catalogue's $site.
MATCH (user:User)-[:AWAITS]->(entry:Unmatched) WHERE $site = 'mal' OR NOT user:List
CALL (user, entry) {
  WITH head([found IN [
    COLLECT { MATCH (a:Anime {id: entry.anime_id}) RETURN a },
    COLLECT { MATCH (a:Anime {anilist_id: entry.anilist_id}) RETURN a },
    COLLECT { MATCH (a:Anime {anidb_id: entry.anidb_id}) RETURN a },
    COLLECT { MATCH (a:Anime {kitsu_id: entry.kitsu_id}) RETURN a }
  ] WHERE size(found) = 1 | found[0]]) AS a
  WHERE a IS NOT NULL
  MERGE (user)-[rated:RATED]->(a)
  ON CREATE SET rated = entry {.*, anime_id: null, anilist_id: null, anidb_id: null, kitsu_id: null, title: null}
  DETACH DELETE entry
  RETURN 1 AS one
} IN TRANSACTIONS OF 10000 ROWS
RETURN count(one) AS attached
