// Makes the property $name of every title's features what $source is.
MATCH (features:Features)
CALL (features) { SET features[$name] = features[$source] } IN TRANSACTIONS OF 2000 ROWS
