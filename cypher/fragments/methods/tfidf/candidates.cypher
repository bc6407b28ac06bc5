// include methods/vectors/leanings
CALL (leanings) {
  UNWIND leanings AS leaning
  WITH leaning.title AS mine, leaning.share AS share
  MATCH (mine)-[:HAS_FEATURES]->(features)
  WITH share, features.terms AS terms, features.term_weights AS weights
  UNWIND range(0, size(terms) - 1) AS n
  WITH terms[n] AS text, round(sum(share * weights[n]), 9) AS weight
  WITH text, weight ORDER BY abs(weight) DESC, text
  RETURN collect([text, weight]) AS profile
}
WITH CASE size(leanings) WHEN 1 THEN profile ELSE profile[..60] END AS profile
WITH profile, sqrt(reduce(total = 1e-24, pair IN profile | total + pair[1] ^ 2)) AS length
UNWIND profile AS pair
MATCH (term:Term {text: pair[0]})
WITH pair[1] / length AS weight, term.titles AS ids, term.weights AS weights
UNWIND range(0, size(ids) - 1) AS n
WITH ids[n] AS id, sum(weight * weights[n]) AS cosine WHERE cosine > coalesce($q.threshold, 0.03)
MATCH (title:Anime {id: id})
RETURN title, cosine AS score, cosine AS evidence
