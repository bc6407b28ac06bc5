UNWIND range(0, size(pick.evidence[0]) - 1) AS n
WITH pick.evidence[0][n] AS term, pick.evidence[1][n] AS credit
WITH term, credit, startNode(credit) AS person ORDER BY term DESC, person.id
WITH collect(CASE WHEN term > 0 THEN credit END)[..3] AS favouring,
     collect(CASE WHEN term < 0 THEN credit END)[-1..] AS opposing, count(*) AS shared
// For each of those people, the title of mine that they had most to do with.
CALL (me, favouring, opposing) {
  UNWIND range(0, size(favouring + opposing) - 1) AS n
  WITH n, n < size(favouring) AS favours, startNode((favouring + opposing)[n]) AS person
  WITH n, favours, person, [(person)-[:CREATED]->(title) | title] AS made
  UNWIND [entry IN me.entries WHERE CASE WHEN favours THEN entry.fond ELSE entry.disliked END AND entry.title IN made] AS entry
  WITH n, favours, person, entry, entry.title AS mine
  MATCH (person)-[credit:CREATED]->(mine)
  WITH n, favours, entry ORDER BY credit.weight * coalesce(entry.score, 8) DESC, entry.id
  WITH n, favours, head(collect(entry)) AS entry ORDER BY n
  RETURN collect(CASE WHEN favours THEN entry END) AS because, collect(CASE WHEN NOT favours THEN entry END) AS despite
}
RETURN because, despite,
       [credit IN favouring | {person_id: startNode(credit).id, name: startNode(credit).name, roles: credit.roles}] AS people,
       'From the people behind' AS lead,
       CASE WHEN favouring = [] THEN 'Made by people behind titles that you disliked.' END AS remark,
       {shared_people: shared} AS details
