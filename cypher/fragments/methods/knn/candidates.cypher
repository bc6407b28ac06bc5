// include methods/knn/property
// include methods/vectors/centre
WITH property, centre, toInteger(coalesce($q.seed, 0)) % 2147483647 AS seed
// include methods/vectors/catalogue
WITH title, seed,
  // include methods/knn/distance
  AS distance
WHERE distance IS NOT NULL
// rand() takes no seed, so the chance is a hash of seed and id.
WITH title, distance, CASE WHEN $q.randomness > 0 THEN distance * (1 + $q.randomness *
       reduce(hash = title.id % 2147483647, round IN [1, 2, 3, 4] | (hash * hash + seed + 48271 * round) % 2147483647)
       / 2147483647.0) ELSE distance END AS stretched
RETURN title, distance AS evidence,
       CASE $q.metric WHEN 'euclidean' THEN 1 / (1 + stretched) ELSE 1 - stretched END AS score
