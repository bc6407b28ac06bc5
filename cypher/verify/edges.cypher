// Every MST edge. An end that is not a title has no id.
MATCH (low)-[edge:MST]->(high)
RETURN CASE WHEN low:Anime THEN low.id END, CASE WHEN high:Anime THEN high.id END, properties(edge)
