// A list's favourite genres: those of the titles that it liked. Takes the input options of `recommend`.
//
// $q.n            how many genres (default 10)
// $q.themes       true to count themes and demographics too
// $q.adult        true to count adult titles
//
// :param q => {like: [1, 5114, 9253], n: 5}
// include input/list/entries
// include input/tastes
WITH [entry IN entries WHERE entry.fond AND (coalesce($q.adult, false) OR NOT entry.title.adult)] AS liked
UNWIND liked AS entry
WITH size(liked) AS favourites, entry, entry.title AS title
MATCH (title)-[:HAS_TOPIC]->(topic) WHERE coalesce($q.themes, false) OR coalesce(topic.kind, 'genre') = 'genre'
WITH topic.name AS genre, favourites, count(*) AS titles, avg(entry.score) AS mean_score
RETURN genre, titles, toFloat(titles) / favourites AS share, mean_score
ORDER BY titles DESC, mean_score DESC, genre
LIMIT toInteger(coalesce($q.n, 10))
