WITH CASE WHEN $q.person IS NULL THEN toLower($q.role) END AS role
UNWIND me.entries AS entry
WITH role, entry.title AS mine,
     entry.weight * CASE WHEN entry.fond THEN (coalesce(entry.score, 8) - 6) / 3.0 WHEN entry.disliked THEN -0.5 END AS regard
WHERE regard IS NOT NULL
MATCH (mine)<-[credit:CREATED]-(person) WHERE role IS NULL OR role IN credit.roles
// Ten seasons of one show count as one, and the prolific count for less.
WITH role, person, mine.franchise AS franchise, max(regard * credit.weight) AS regard
WITH role, person, sum(regard) AS regard
WITH role, person, regard / sqrt(10 + COUNT { (person)-[:CREATED]->() }) AS regard
MATCH (person)-[credit:CREATED]->(title) WHERE role IS NULL OR role IN credit.roles
WITH title, credit, regard * credit.weight AS term
WITH title, sum(term) AS regard, [collect(term), collect(credit)] AS evidence
RETURN title, evidence, regard * (0.01 + title.appeal) AS score
