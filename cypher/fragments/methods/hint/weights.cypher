WITH CASE $q.style WHEN 'loose' THEN [10, 1, -1, -2, -4, -6, -8, -10, -12, -15, -15]
     ELSE [40, 5, -20, -40, -60, -60, -60, -60, -60, -60, -60] END AS worth
UNWIND me.entries + me.backlog AS entry
WITH worth, entry.title AS mine, entry.score AS my_score WHERE my_score IS NOT NULL
MATCH (mine)<-[vote:RATED]-(other)
WHERE
  // include methods/hint/permanent
WITH other, sum(worth[toInteger(floor(abs(my_score - vote.score) + 0.5 + 1e-9))]) AS weight
WHERE NOT other:List AND NOT other.id IN [] + coalesce($q.user, [])
