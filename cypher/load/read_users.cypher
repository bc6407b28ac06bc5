// The users of one data set who have entries.
MATCH (user:User) WHERE user.id STARTS WITH $prefix AND NOT user:List AND EXISTS { (user)-[:RATED|AWAITS]->() }
RETURN user.id
