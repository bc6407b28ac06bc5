// The people whom a list keeps returning to. Needs the build step `crew`.
//
// $q.user     a stored user's id (default: the sole imported list)
// $q.role     only this role: director, writer, composer, designer, author or cast
// $q.n        how many people (default 10)
// $q.adult    true to count adult titles too (default false)
// $q.english  true for English titles where there are any (default false)
//
// A person needs creative credits in two or more franchises that I watched, and did not drop or score under 6. The score
// sums, over those franchises, the person's share of the title times my liking: (vote - 5) / 5, or 0.6 when unscored.
//
// :param q => {user: 'me'}
WITH COLLECT { MATCH (list:List) RETURN list.id } AS lists
MATCH (me:User {id: coalesce(toString($q.user), CASE WHEN size(lists) = 1 THEN lists[0] END)})-[entry:RATED]->(a)
WHERE NOT coalesce(entry.status, '') IN ['planned', 'dropped', 'not_interested'] AND coalesce(entry.score, 6) >= 6
  AND (coalesce($q.adult, false) OR NOT a.adult)
MATCH (a)<-[credit:CREATED]-(person)
WHERE $q.role IS NULL OR toLower($q.role) IN credit.roles
WITH person, a, entry, credit, credit.weight * (coalesce(entry.score, 8) - 5) / 5.0 AS pull
ORDER BY pull DESC, a.id
WITH person, coalesce(a.franchise, a.id) AS franchise,
     head(collect({a: a, vote: entry.score, role: credit.roles[0], pull: pull})) AS best
ORDER BY best.pull DESC, franchise
WITH person, collect(best) AS works, round(sum(best.pull), 6) AS score, collect(DISTINCT best.role) AS roles
WHERE size(works) >= 2
RETURN person.id AS person_id, person.name AS name, roles, score, size(works) AS franchises,
       [work IN works | {anime_id: work.a.id, score: work.vote,
                         title: coalesce(CASE WHEN $q.english THEN work.a.title_english END, work.a.title)}] AS titles
ORDER BY score DESC, person_id
LIMIT toInteger(coalesce($q.n, 10))
