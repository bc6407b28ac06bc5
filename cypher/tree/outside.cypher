// Those of the titles $ids that are not in the tree.
MATCH (a:Anime)
WHERE a.id IN $ids AND NOT (a)-[:MST]-()
RETURN a {.id, .title, .year, .type} AS title
