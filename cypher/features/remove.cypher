// Removes the property $name from the features of every title but $ids.
MATCH (a:Anime)-[:HAS_FEATURES]->(features:Features) WHERE NOT a.id IN $ids
REMOVE features[$name]
