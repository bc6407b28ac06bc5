// Whether the server has Graph Data Science.
SHOW PROCEDURES YIELD name
WHERE name = 'gds.betweenness.stream'
RETURN count(*) > 0 AS present
