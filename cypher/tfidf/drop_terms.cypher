// Empties the terms other than $kept, and removes them unless someone has linked to them.
MATCH (term:Term) WHERE NOT term.text IN $kept
SET term.titles = [], term.weights = []
WITH term WHERE NOT EXISTS { (term)--() }
DELETE term
