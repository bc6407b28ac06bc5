// The entries of each data-set user, as parallel lists. Imported lists are private, and teach no model.
// An unscored entry has the score 0; a status is its place in $statuses.
MATCH (user:User) WHERE NOT user:List
CALL (user) {
  MATCH (user)-[entry:RATED]->(a:Anime)
  RETURN collect(a.id) AS ids, collect(coalesce(entry.score, 0)) AS scores,
         collect($statuses[coalesce(entry.status, 'none')]) AS statuses
}
RETURN user.id, ids, scores, statuses
