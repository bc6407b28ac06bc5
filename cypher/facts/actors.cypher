// The voice actors' names, which tell an original cast from a dub.
MATCH (person:Person)
WHERE person.name IS NOT NULL AND EXISTS { (person)-[:VOICED]->() }
RETURN person.id, person.name
