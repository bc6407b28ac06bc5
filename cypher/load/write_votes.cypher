// Changes data-set users' lists. A row has the user's `id`, the title ids that are `gone`, the `changed` [score, status]
// by title id, and the `new` and `unmatched` entries as [title id, score, status].
UNWIND $rows AS row
MERGE (user:User {id: row.id})
WITH user, row WHERE NOT user:List
CALL (user, row) {
  WITH * WHERE row.gone <> [] OR row.changed <> {}
  MATCH (user)-[entry:RATED]->(a:Anime)
  WITH entry, a.id IN row.gone AS gone, row.changed[toString(a.id)] AS changed
  FOREACH (_ IN CASE WHEN changed IS NULL THEN [] ELSE [1] END | SET entry.score = changed[0], entry.status = changed[1])
  FOREACH (_ IN CASE WHEN gone THEN [1] ELSE [] END | DELETE entry)
}
CALL (user, row) {
  MATCH (user)-[:AWAITS]->(entry:Unmatched)
  WITH entry, entry.anime_id IN row.gone AS gone, row.changed[toString(entry.anime_id)] AS changed
  FOREACH (_ IN CASE WHEN changed IS NULL THEN [] ELSE [1] END | SET entry.score = changed[0], entry.status = changed[1])
  FOREACH (_ IN CASE WHEN gone THEN [1] ELSE [] END | DETACH DELETE entry)
}
CALL (user, row) {
  UNWIND row.new AS entry
  MATCH (a:Anime {id: entry[0]})
  CREATE (user)-[:RATED {score: entry[1], status: entry[2]}]->(a)
}
FOREACH (entry IN row.unmatched |
  CREATE (user)-[:AWAITS]->(:Unmatched {anime_id: entry[0], score: entry[1], status: entry[2]})
)
