// Sets titles' values. A row is [id, values], where a null removes the property.
UNWIND $rows AS row
MERGE (a:Anime {id: row[0]})
SET a += row[1]
