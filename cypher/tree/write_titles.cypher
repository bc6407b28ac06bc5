// Sets the centralities and vote shares of the tree's titles, from parallel lists. $vote_shares may be null.
UNWIND range(0, size($ids) - 1) AS i
MATCH (a:Anime {id: $ids[i]})
SET a.degree = $degree[i], a.eigenvector = $eigenvector[i], a.betweenness = $betweenness[i],
    a.closeness = $closeness[i], a.centrality = $centrality[i], a.vote_shares = $vote_shares[i]
