// Creates links of $type. A row is [title id, the other end's id or name, properties].
CALL () {
  UNWIND CASE $type WHEN 'HAS_TOPIC' THEN $rows END AS row
  MATCH (a:Anime {id: row[0]}), (topic:Topic {name: row[1]})
  CREATE (a)-[link:HAS_TOPIC]->(topic) SET link = row[2]
}
CALL () {
  UNWIND CASE $type WHEN 'MADE_BY' THEN $rows END AS row
  MATCH (a:Anime {id: row[0]}), (company:Company {name: row[1]})
  CREATE (a)-[link:MADE_BY]->(company) SET link = row[2]
}
CALL () {
  UNWIND CASE $type WHEN 'WORKED_ON' THEN $rows END AS row
  MATCH (a:Anime {id: row[0]}), (person:Person {id: row[1]})
  CREATE (person)-[link:WORKED_ON]->(a) SET link = row[2]
}
CALL () {
  UNWIND CASE $type WHEN 'VOICED' THEN $rows END AS row
  MATCH (a:Anime {id: row[0]}), (person:Person {id: row[1]})
  CREATE (person)-[link:VOICED]->(a) SET link = row[2]
}
CALL () {
  UNWIND CASE $type WHEN 'RELATED_TO' THEN $rows END AS row
  MATCH (a:Anime {id: row[0]}), (other:Anime {id: row[1]})
  CREATE (a)-[link:RELATED_TO]->(other) SET link = row[2]
}
