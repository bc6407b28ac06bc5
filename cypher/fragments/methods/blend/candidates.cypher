UNWIND me.entries AS entry
WITH entry, entry.title AS mine
MATCH (mine)-[edge:SIMILAR_TO]->(title)
WITH title, entry, edge ORDER BY edge.score DESC, entry.id
RETURN title, sum(edge.score / size(me.entries)) AS score, collect([entry, edge]) AS evidence
