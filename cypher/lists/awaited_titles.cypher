// The names in imported lists that have no id and have matched no title.
MATCH (:List)-[:AWAITS]->(entry:Unmatched {by_title: true})
RETURN DISTINCT entry.title AS title
