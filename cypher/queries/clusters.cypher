// One method's clusters, largest first, with their LDA keywords and best-known titles. Number 0 is DBSCAN's outliers.
//
// $q.method   'kmeans' (default; needs the build step `cluster`), 'tfidf' (step `tfidf`) or 'dbscan' (step `knn`)
// $q.number   only this cluster
// $q.n        how many titles of each (default 5)
// $q.adult    true to list adult titles, and the clusters that have no others (default false)
// $q.english  true for English titles where there are any (default false)
//
// :param q => {method: 'tfidf', n: 3}
MATCH (cluster:Cluster {method: coalesce($q.method, 'kmeans')})
WHERE cluster.number = coalesce($q.number, cluster.number)
CALL (cluster) {
  // The stored best-known titles usually suffice, and then the others are not read.
  UNWIND [true, false] AS best_known
  CALL (cluster, best_known) {
    CALL (cluster, best_known) {
      UNWIND CASE WHEN best_known THEN cluster.top_titles END AS id
      MATCH (a:Anime {id: id})
      RETURN a
      UNION ALL
      WITH * WHERE NOT best_known
      MATCH (cluster)<-[:IN_CLUSTER]-(a:Anime) WHERE NOT a.id IN cluster.top_titles
      RETURN a
    }
    WITH a WHERE coalesce($q.adult, false) OR NOT a.adult
    RETURN a ORDER BY a.reach DESC, a.id
  }
  WITH a
  LIMIT toInteger(coalesce($q.n, 5))
  RETURN collect({anime_id: a.id, title: coalesce(CASE WHEN $q.english THEN a.title_english END, a.title)}) AS titles
}
WITH cluster, titles WHERE titles <> []
WITH * ORDER BY cluster.number = 0, cluster.number
RETURN cluster.number AS cluster, cluster.size AS size, cluster.keywords[..10] AS keywords, titles
