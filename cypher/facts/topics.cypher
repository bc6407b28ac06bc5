// Each title's topics.
MATCH (a:Anime)-[:HAS_TOPIC]->(topic:Topic)
RETURN a.id, collect(topic.name), collect(coalesce(topic.kind, 'topic'))
