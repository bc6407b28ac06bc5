// How far some results of `--method knn` lie from its input, overall and in each feature: the numbers, and the input's
// commonest topics and studios as 0 or 1. Takes the input, $q.metric and $q.raw of `recommend_knn`.
//
// $q.results      the ids of the results. `z` has a value for each, in that order
//
// :param q => {like: [1, 5114, 9253], results: [1535, 1575]}
// include input/list/entries
// include input/tastes
WITH {entries: entries} AS me
// include methods/knn/property
// include methods/vectors/centre
WITH property, centre, [entry IN liked | entry.title] AS inputs,
     COLLECT { UNWIND $q.results AS id MATCH (title:Anime {id: id}) RETURN title } AS results
CALL (results, property, centre) {
  UNWIND results AS title
  MATCH (title)-[:HAS_FEATURES]->(features)
  RETURN sqrt(avg(1 / vector.similarity.euclidean(centre, features[property]) - 1)) AS std_distance, avg(
    // include methods/knn/distance
  ) AS average_distance
}
CALL (inputs, results) {
  UNWIND ['score', 'scored_by', 'popularity', 'members', 'favorites', 'episodes', 'duration_minutes', 'year'] AS feature
  CALL (feature) { MATCH (title:Anime) RETURN stDevP(title[feature]) AS sigma }
  RETURN feature, sigma, [title IN inputs | title[feature]] AS mine, [title IN results | title[feature]] AS theirs
  UNION ALL
  UNWIND inputs AS input
  MATCH (input)-[link:HAS_TOPIC|MADE_BY]->(node) WHERE coalesce(link.kind, 'studio') = 'studio'
  WITH node, count(*) AS mentions ORDER BY mentions DESC, node.name LIMIT 8
  WITH node, COLLECT { MATCH (node)<-[link:HAS_TOPIC|MADE_BY]-(title) WHERE coalesce(link.kind, 'studio') = 'studio'
                       RETURN DISTINCT title } AS having
  WITH node, having, toFloat(size(having)) / COUNT { (:Anime) } AS share
  RETURN CASE WHEN node:Topic THEN 'topic: ' ELSE 'studio: ' END + node.name AS feature, sqrt(share * (1 - share)) AS sigma,
         [title IN inputs | toInteger(title IN having)] AS mine, [title IN results | toInteger(title IN having)] AS theirs
}
CALL (mine) { UNWIND mine AS value RETURN avg(value) AS mu }
WITH * WHERE mu IS NOT NULL AND sigma > 0
CALL (theirs, mu, sigma) {
  UNWIND theirs AS value
  RETURN avg(abs(value - mu) / sigma) AS average_absolute_z, sqrt(avg((value - mu) ^ 2)) AS feature_deviation,
         abs(avg(value - mu)) AS absolute_average_difference
}
RETURN std_distance, average_distance,
       collect({feature: feature, input_mean: mu, z: [value IN theirs | (value - mu) / sigma],
                average_absolute_z: average_absolute_z, feature_deviation: feature_deviation,
                absolute_average_difference: absolute_average_difference}) AS features
