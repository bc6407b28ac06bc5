// Each title's links: type, other end, kind, the data sets that state it, roles, and whether it is cut.
MATCH (a:Anime)
RETURN a.id,
       COLLECT {
         MATCH (a)-[link:HAS_TOPIC|MADE_BY]->(other) WHERE other.name IS :: STRING NOT NULL
         RETURN [type(link), other.name, link.kind, coalesce(link.data_sets, []), [], false]
       } + COLLECT {
         MATCH (a)<-[link:WORKED_ON|VOICED]-(person:Person)
         RETURN [type(link), person.id, null, coalesce(link.data_sets, []), [] + coalesce(link.roles, []), false]
       } + COLLECT {
         MATCH (a)-[link:RELATED_TO]->(other:Anime)
         RETURN [type(link), other.id, link.kind, coalesce(link.data_sets, []), [], link.cut IS NOT NULL]
       }
