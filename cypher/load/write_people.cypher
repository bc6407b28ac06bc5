// A row is [id, name].
UNWIND $rows AS row
MERGE (person:Person {id: row[0]})
SET person.name = row[1]
