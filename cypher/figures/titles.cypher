// What the figures need of each title beyond its loaded columns, in id order.
MATCH (a:Anime)
RETURN a.airing, a.degree, a.eigenvector, a.betweenness, a.closeness, a.centrality
ORDER BY a.id
