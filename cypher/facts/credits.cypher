// Each title's staff and voice actors.
MATCH (person:Person)-[credit:WORKED_ON|VOICED]->(a:Anime)
RETURN a.id, collect(person.id), collect(credit:VOICED), collect(coalesce(credit.roles, []))
