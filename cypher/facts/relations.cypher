// Each title's relations, less those that an operator cut.
MATCH (a:Anime)-[relation:RELATED_TO]->(other:Anime)
WHERE relation.cut IS NULL
RETURN a.id, collect(other.id), collect(coalesce(relation.kind, 'unknown'))
