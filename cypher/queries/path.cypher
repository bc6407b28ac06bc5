// The hops between two titles in the minimum spanning tree, and what the ends of each hop share. Needs the build step
// `tree`. There is no row when a title is outside the tree, or when both are the same.
//
// $q.from, $q.to  the two titles' ids
// $q.adult        true to name adult titles on the way (default false: they and what they share are masked)
// $q.english      true for English titles where there are any (default false)
//
// :param q => {from: 1, to: 5114}
MATCH (first:Anime {id: toInteger($q.from)}), (last:Anime {id: toInteger($q.to)})
MATCH way = shortestPath((first)-[:MST*0..]-(last))
WITH nodes(way) AS stops, relationships(way) AS edges,
     [a IN nodes(way) | CASE
       WHEN a.adult AND NOT coalesce($q.adult, false) AND NOT a IN [first, last] THEN {title: '(adult title)'}
       ELSE {id: a.id, title: coalesce(CASE WHEN $q.english THEN a.title_english END, a.title)}
     END] AS shown
UNWIND range(1, size(edges)) AS hop
WITH hop, stops[hop - 1] AS a, stops[hop] AS b, edges[hop - 1] AS edge, shown[hop - 1] AS here, shown[hop] AS there
WITH *, here.id IS NULL OR there.id IS NULL AS masked
RETURN hop, here.id AS from_id, here.title AS from_title, there.id AS to_id, there.title AS to_title,
       edge.distance AS distance, edge {.crew, .votes, .topics} AS terms,
       CASE WHEN NOT masked THEN COLLECT {
         // Those who shaped both titles most come first.
         WITH COLLECT { MATCH (b)<-[:WORKED_ON|VOICED]-(theirs) RETURN theirs } AS others
         MATCH (a)<-[:WORKED_ON|VOICED]-(person:Person) WHERE person IN others
         WITH DISTINCT a, b, person
         OPTIONAL MATCH (a)<-[one:CREATED]-(person)-[other:CREATED]->(b)
         WITH person, coalesce(one.weight * other.weight, 0) AS weight
         ORDER BY weight DESC, person.name, person.id
         RETURN person {.id, .name}
       } END AS people,
       CASE WHEN NOT masked THEN COLLECT {
         MATCH (a)-[:HAS_TOPIC]->(topic:Topic)
         WHERE (b)-[:HAS_TOPIC]->(topic)
         RETURN topic.name ORDER BY topic.name
       } END AS topics
ORDER BY hop
