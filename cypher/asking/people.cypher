// The person with the id $id, or those whose name holds every one of $words; the most credited first.
MATCH (person:Person)
WHERE person.id = $id OR ($words <> [] AND all(word IN $words WHERE toLower(person.name) CONTAINS word))
RETURN person.id AS id, person.name AS name, COUNT { (person)-[:WORKED_ON|VOICED]->() } AS credits
ORDER BY credits DESC, id
LIMIT 200
