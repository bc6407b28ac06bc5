// A person's credits by role, and their regular collaborators.
//
// $q.id       the person's id
// $q.name     in place of the id: their name as stored, where a comma may be left out
// $q.n        how many titles of each role, the best known first (default: all)
// $q.adult    true to count adult titles too (default false)
// $q.english  true for English titles where there are any (default false)
//
// A regular collaborator has creative credits in two or more of the person's franchises, so that a long series counts
// once. Collaborators need the build step `crew`.
//
// :param q => {name: 'Miyazaki Hayao', n: 5}
CALL () {
  MATCH (person:Person {id: toInteger($q.id)}) RETURN person
  UNION
  MATCH (person:Person) WHERE $q.name IS NOT NULL AND replace(person.name, ',', '') = replace($q.name, ',', '')
  RETURN person
}
CALL (person) {
  MATCH (person)-[credit:WORKED_ON|VOICED]->(a:Anime)
  WHERE coalesce($q.adult, false) OR NOT a.adult
  UNWIND coalesce(credit.roles, [null]) AS stated
  // A note in brackets, such as the episodes, makes no role of its own.
  WITH DISTINCT a, CASE WHEN credit:VOICED THEN 'Voice' + coalesce(': ' + stated, '')
                        ELSE coalesce(trim(split(stated, '(')[0]), 'Staff') END AS role
  ORDER BY coalesce(a.members, a.scored_by, a.viewers, 0) DESC, a.id
  WITH role, collect(a {anime_id: a.id, .year, .type, .score,
                        title: coalesce(CASE WHEN $q.english THEN a.title_english END, a.title)}) AS titles
  ORDER BY size(titles) DESC, role
  RETURN collect({role: role, count: size(titles), titles: titles[..toInteger(coalesce($q.n, size(titles)))]}) AS credits
}
CALL (person) {
  MATCH (person)-[:WORKED_ON|VOICED]->(a:Anime)
  WHERE coalesce($q.adult, false) OR NOT a.adult
  WITH DISTINCT a
  MATCH (a)<-[credit:CREATED]-(other) WHERE other <> person
  WITH other, a, credit ORDER BY credit.weight DESC, coalesce(a.members, a.viewers, 0) DESC, a.id
  WITH other, coalesce(a.franchise, a.id) AS franchise, count(*) AS titles, head(collect(credit)) AS chief
  ORDER BY chief.weight DESC, franchise
  WITH other, count(*) AS franchises, sum(titles) AS titles, sum(chief.weight) AS weight,
       collect(DISTINCT chief.roles[0]) AS roles
  WHERE franchises >= 2
  ORDER BY round(weight, 6) DESC, other.id LIMIT 10
  RETURN collect({person_id: other.id, name: other.name, roles: roles, franchises: franchises, titles: titles})
         AS collaborators
}
RETURN person.id AS person_id, person.name AS name, credits, collaborators
