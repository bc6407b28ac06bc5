// include methods/vectors/property vector=embedding step=embedding
// include methods/vectors/centre
// include methods/vectors/catalogue
WITH title, features, 2 * vector.similarity.cosine(centre, features[property]) - 1 AS cosine WHERE cosine IS NOT NULL
RETURN title, cosine * features.embedding_votes / (features.embedding_votes + 50) AS score, cosine AS evidence
