// The titles that are most central in the minimum spanning tree. Needs the build step `tree`.
//
// $q.by       'degree', 'eigenvector', 'betweenness', 'closeness' or 'total' (default)
// $q.n        how many titles (default 10)
// $q.adult    true to list adult titles too (default false)
// $q.english  true for English titles where there are any (default false)
//
// :param q => {by: 'betweenness', n: 5}
WITH CASE coalesce($q.by, 'total') WHEN 'total' THEN 'centrality' ELSE $q.by END AS measure
MATCH (a:Anime)
// Sorted by the score alone first, so that only the leading titles are read further.
WITH a, a[measure] AS score ORDER BY score DESC
WITH * WHERE score IS NOT NULL AND (coalesce($q.adult, false) OR NOT a.adult)
WITH a, score
ORDER BY score DESC, a.title, a.id
LIMIT toInteger(coalesce($q.n, 10))
RETURN a.id AS anime_id, coalesce(CASE WHEN $q.english THEN a.title_english END, a.title) AS title, score,
       {degree: a.degree, eigenvector: a.eigenvector, betweenness: a.betweenness, closeness: a.closeness,
        total: a.centrality} AS why
