UNWIND me.entries AS entry
WITH entry, entry.title AS mine
MATCH (mine)-[edges:MST*]-(title)
WITH title, entry, size(edges) AS hops, reduce(total = 0.0, edge IN edges | total + edge.distance) AS distance
RETURN title, sum(1 / (1 + distance) / size(me.entries)) AS score, collect([entry, distance, hops]) AS evidence
