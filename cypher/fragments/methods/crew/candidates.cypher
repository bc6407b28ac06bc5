WITH CASE WHEN $q.person IS NULL THEN toLower($q.role) END AS role
UNWIND me.entries AS entry
WITH role, entry, entry.title AS mine WHERE entry.fond OR entry.disliked
MATCH (mine)<-[credit:CREATED]-(person) WHERE role IS NULL OR role IN credit.roles
WITH role, person, entry, mine, entry.weight * credit.weight
       * CASE WHEN entry.fond THEN (coalesce(entry.score, 8) - 6) / 3.0 ELSE -0.5 END AS regard
ORDER BY regard DESC, entry.id
// Ten seasons of one show count as one, and the prolific count for less.
WITH role, person, mine.franchise AS franchise, head(collect(entry)) AS entry, max(regard) AS regard
WITH role, person, entry, regard ORDER BY regard DESC, entry.id
WITH role, person, collect(entry) AS entries,
     sum(regard) / sqrt(10 + COUNT { (person)-[:CREATED]->() }) AS regard
WITH role, person, regard, [entry IN entries WHERE entry.fond][..2] AS because,
     [entry IN entries WHERE entry.disliked][-1..] AS despite
WITH role, person, regard, {person: person, regard: regard,
       because: [entry IN because | entry.id], despite: [entry IN despite | entry.id]} AS link
MATCH (person)-[credit:CREATED]->(title) WHERE role IS NULL OR role IN credit.roles
WITH title, sum(regard * credit.weight) AS regard, collect([link, credit]) AS evidence
RETURN title, evidence, regard * (0.01 + title.appeal) AS score
