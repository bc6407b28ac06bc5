// Any list, trained on or not, stands at the mean of its titles' embeddings.
// include methods/vectors/property vector=embedding step=embedding
// include methods/vectors/centre
WITH centre, [] + coalesce($q.user, []) AS myself
MATCH (taste:Taste) WHERE myself = [] OR NOT taste.user IN myself
WITH taste, 2 * vector.similarity.cosine(centre, taste.embedding) - 1 AS similarity
ORDER BY similarity DESC, taste
// Not LIMIT, which charges the whole list against the memory limit for each row that it keeps.
WITH collect([taste, similarity])[..toInteger(coalesce($q.neighbours, {neighbours}))] AS nearest
UNWIND nearest AS pair
WITH pair[0] AS taste, pair[1] AS similarity
