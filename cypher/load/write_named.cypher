// Writes the topics or the companies that links of $type end at. A row is [stored name, name, kind].
UNWIND $rows AS row
FOREACH (_ IN CASE $type WHEN 'HAS_TOPIC' THEN [1] ELSE [] END |
  MERGE (topic:Topic {name: row[0]}) SET topic.name = row[1], topic.kind = row[2]
)
FOREACH (_ IN CASE $type WHEN 'MADE_BY' THEN [1] ELSE [] END |
  MERGE (company:Company {name: row[0]}) SET company.name = row[1]
)
