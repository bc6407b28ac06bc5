// Each title's facts that the tree rests on, and what the build stored on it, in id order.
// The scores of data-set users are counted only where no histogram was loaded.
MATCH (a:Anime)
WITH a, CASE WHEN any(bin IN a.histogram WHERE bin > 0) THEN a.histogram END AS histogram
ORDER BY a.id
RETURN a.id,
       COLLECT { MATCH (a)<-[:WORKED_ON|VOICED]-(person:Person) RETURN person.id },
       COLLECT { MATCH (a)-[:HAS_TOPIC]->(topic:Topic) RETURN topic.name },
       histogram,
       COLLECT {
         WITH a WHERE histogram IS NULL
         MATCH (a)<-[entry:RATED]-(user:User)
         WHERE entry.score > 0 AND NOT user:List
         WITH entry.score AS score, count(*) AS votes
         RETURN [score, votes]
       },
       a {.degree, .eigenvector, .betweenness, .closeness, .centrality, .vote_shares}
