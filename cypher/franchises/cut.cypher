// Cuts every link between the titles $a and $b. Where the data states none, an `inferred` link carries the cut.
MATCH (a:Anime {id: $a}), (b:Anime {id: $b}), (catalogue:Catalogue)
WHERE NOT EXISTS { (a)-[:RELATED_TO]-(b) } OR EXISTS { (a)-[link:RELATED_TO]-(b) WHERE link.cut IS NULL }
SET catalogue.revision = catalogue.revision + 1
FOREACH (_ IN CASE WHEN EXISTS { (a)-[:RELATED_TO]-(b) } THEN [] ELSE [1] END |
  CREATE (a)-[:RELATED_TO {inferred: true}]->(b)
)
WITH a, b
MATCH (a)-[link:RELATED_TO]-(b)
SET link.cut = true
