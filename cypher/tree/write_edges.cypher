// Creates the tree's edges from parallel lists. A dropped term's list is null.
UNWIND range(0, size($low) - 1) AS i
MATCH (low:Anime {id: $low[i]})
MATCH (high:Anime {id: $high[i]})
CREATE (low)-[:MST {distance: $distance[i], crew: $crew[i], votes: $votes[i], topics: $topics[i]}]->(high)
