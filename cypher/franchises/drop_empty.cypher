// Removes each franchise that has no title left, unless someone has linked it to something of their own.
MATCH (franchise:Franchise) WHERE NOT EXISTS { (franchise)--() }
DELETE franchise
