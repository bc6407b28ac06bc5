// Removes the property $name from every title's features.
MATCH (features:Features) WHERE $name IN keys(features)
CALL (features) { REMOVE features[$name] } IN TRANSACTIONS OF 2000 ROWS
