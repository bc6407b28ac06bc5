// Content: titles like my favourites, or with their topics, weighed by how well they are liked.
WITH * WHERE me.rules AND (answered OR {fills_when_empty})
CALL (me) {
  UNWIND me.entries AS entry
  WITH entry WHERE entry.fond OR entry.disliked
  WITH entry ORDER BY entry.score DESC, entry.id
  WITH collect(CASE WHEN entry.fond THEN entry END)[..30] AS best,
       collect(CASE WHEN entry.disliked THEN entry END)[-30..] AS worst
  CALL (best) {
    UNWIND best AS entry
    WITH entry.title AS mine
    MATCH (mine)-[:HAS_TOPIC]->(topic)
    WITH topic, count(*) AS mentions
    WITH topic, mentions / log(10 + COUNT { (topic)<-[:HAS_TOPIC]-() }) AS taste
    RETURN collect([topic, taste]) AS tastes, sum(taste) AS all_tastes
  }
  CALL (me, best, worst, tastes, all_tastes) {
    MATCH (title:Anime) WHERE
      // include rules/filters
    RETURN title, 0.02 AS part
    UNION ALL
    UNWIND tastes AS taste
    WITH taste[0] AS topic, taste[1] / all_tastes AS part
    MATCH (topic)<-[:HAS_TOPIC]-(title)
    RETURN title, part
    UNION ALL
    UNWIND best + worst AS entry
    WITH entry, entry.title AS mine
    MATCH (mine)-[edge:SIMILAR_TO]->(title)
    RETURN title, CASE WHEN entry.fond THEN 1 ELSE -1 END * edge.score / sqrt(size(best) + 1) AS part
  }
  WITH title, sum(part) AS likeness, max(CASE part WHEN 0.02 THEN 1 END) AS passes WHERE passes = 1
  WITH title, CASE WHEN likeness > 0.01 THEN likeness ELSE 0.01 END * (0.01 + title.appeal) AS score
  RETURN {title: title, score: score *
    // include rules/pull
  } AS found
}
WITH found, 0 AS place, true AS filled
