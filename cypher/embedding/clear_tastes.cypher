// Removes the users' embeddings. A node that someone has linked to is kept, with the label Retired.
MATCH (taste:Taste)
WITH taste, EXISTS { (taste)--() } AS kept
FOREACH (_ IN CASE WHEN kept THEN [1] ELSE [] END | REMOVE taste:Taste SET taste:Retired)
FOREACH (_ IN CASE WHEN kept THEN [] ELSE [1] END | DELETE taste)
