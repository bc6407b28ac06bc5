// Every title of the minimum spanning tree, with its edges, as `anigraph map` draws it. Needs the build step `tree`.
//
// $q.adult    true to name adult titles (default false: they are masked, and keep only their place in the tree)
// $q.english  true for English titles where there are any (default false)
//
// `edges` holds [the other end's id, distance], each edge once.
//
// :param q => {}
MATCH (a:Anime) WHERE a.centrality IS NOT NULL
WITH a, a.adult AND NOT coalesce($q.adult, false) AS masked
ORDER BY a.id
RETURN a.id AS anime_id, masked, a.centrality AS centrality,
       COLLECT { MATCH (a)-[edge:MST]->(other) RETURN [other.id, edge.distance] ORDER BY other.id } AS edges,
       CASE WHEN masked THEN {title: '(adult title)'} ELSE a {
         title: coalesce(CASE WHEN $q.english THEN a.title_english END, a.title),
         names: [name IN [a.title, a.title_english, a.title_japanese] + coalesce(a.synonyms, []) WHERE name IS NOT NULL],
         .year, .type, .episodes, .score, .franchise, .degree, .eigenvector, .betweenness, .closeness,
         fame: coalesce(a.members, a.scored_by, a.viewers), synopsis: left(a.synopsis, 240),
         topics: COLLECT { MATCH (a)-[:HAS_TOPIC]->(topic) RETURN topic.name ORDER BY topic.name },
         studios: COLLECT { MATCH (a)-[:MADE_BY {kind: 'studio'}]->(company) RETURN company.name ORDER BY company.name },
         directors: COLLECT {
           MATCH (a)<-[credit:CREATED]-(person) WHERE 'director' IN credit.roles AND person.name IS NOT NULL
           RETURN person.name ORDER BY credit.weight DESC, person.id LIMIT 2
         },
         cluster: COLLECT {
           MATCH (a)-[:IN_CLUSTER]->(cluster:Cluster {method: 'kmeans'})
           RETURN toString(cluster.number) + reduce(text = '', word IN coalesce(cluster.keywords[..3], []) |
                                                    text + CASE text WHEN '' THEN ': ' ELSE ', ' END + word)
         }[0]
       } END AS card
