// Stores, for each term of $keys, the titles that have it and its weight in each.
UNWIND range(0, size($keys) - 1) AS n
MERGE (term:Term {text: $keys[n]})
SET term.titles = $members[n], term.weights = $weights[n]
