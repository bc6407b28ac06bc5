// The mean of the input's vectors in `property`. No row when no liked title has one.
// include methods/vectors/leanings
CALL (leanings, property) {
  UNWIND leanings AS leaning
  WITH leaning.title AS mine, leaning.share AS share
  MATCH (mine)-[:HAS_FEATURES]->(features)
  WITH mine, share, features[property] AS vector WHERE vector IS NOT NULL
  WITH share, vector ORDER BY mine.id
  WITH collect(share) AS shares, collect(vector) AS vectors, sum(share) AS whole WHERE whole > 0
  RETURN [axis IN range(0, size(vectors[0]) - 1) |
          reduce(total = 1e-12, n IN range(0, size(shares) - 1) | total + shares[n] * vectors[n][axis]) / whole] AS centre
}
