// A title's card: its facts, topics, companies, chief staff, relations and nearest titles.
//
// $q.id       the title's id
// $q.adult    true to name adult titles among its relations and nearest titles (default false)
// $q.english  true for English titles where there are any (default false)
//
// :param q => {id: 1}
MATCH (a:Anime {id: toInteger($q.id)})
WITH a, coalesce($q.adult, false) AS adult, coalesce($q.english, false) AS english
RETURN a.id AS anime_id, coalesce(CASE WHEN english THEN a.title_english END, a.title) AS title,
       COLLECT {
         UNWIND [a.title, a.title_english, a.title_japanese] + coalesce(a.synonyms, []) AS name
         WITH name WHERE name IS NOT NULL
         RETURN DISTINCT name
       } AS names,
       a.type AS type, a.year AS year, a.episodes AS episodes, a.duration_minutes AS duration_minutes,
       a.source AS source, a.age_rating AS age_rating, a.airing AS airing, a.score AS score, a.scored_by AS scored_by,
       a.members AS members, coalesce(a.histogram, a.vote_shares) AS histogram, a.synopsis AS synopsis,
       COLLECT { MATCH (a)-[:HAS_TOPIC]->(topic) RETURN topic.name ORDER BY topic.name } AS topics,
       COLLECT { MATCH (a)-[:MADE_BY {kind: 'studio'}]->(company) RETURN company.name ORDER BY company.name } AS studios,
       COLLECT {
         // Creative credits first. Where the data names no roles, there are only the others.
         MATCH (a)<-[credit:WORKED_ON|VOICED]-(person)
         OPTIONAL MATCH (a)<-[creative:CREATED]-(person)
         WITH person, creative, head(collect(credit.roles)) AS roles
         WHERE creative IS NOT NULL OR NOT EXISTS { (a)<-[:CREATED]-() }
         ORDER BY coalesce(creative.weight, 0) DESC, person.name, person.id
         RETURN {person_id: person.id, name: person.name, roles: coalesce(creative.roles, roles, [])}
       } AS people,
       COUNT { MATCH (a)<-[:WORKED_ON|VOICED]-(person) RETURN DISTINCT person } AS credited,
       COLLECT { MATCH (a)-[:IN_FRANCHISE]->(franchise) RETURN franchise.name }[0] AS franchise,
       COLLECT {
         MATCH (a)-[link:RELATED_TO]->(other) WHERE link.cut IS NULL AND (adult OR NOT other.adult)
         RETURN {kind: link.kind, anime_id: other.id,
                 title: coalesce(CASE WHEN english THEN other.title_english END, other.title)}
         ORDER BY coalesce(link.kind IN ['prequel', 'sequel'], false) DESC, link.kind, other.year, other.id
       } AS related,
       COLLECT {
         MATCH (a)-[edge:SIMILAR_TO]->(other)
         WHERE (adult OR NOT other.adult) AND coalesce(other.franchise <> a.franchise, true)
           AND coalesce(other.requires, []) = []
         RETURN {anime_id: other.id, title: coalesce(CASE WHEN english THEN other.title_english END, other.title)}
         ORDER BY edge.score DESC, other.id LIMIT 5
       } AS similar,
       a.centrality AS centrality,
       COLLECT {
         MATCH (list:List) WITH list
         MATCH (list)-[entry:RATED]->(a)
         RETURN entry {list: list.id, .score, .status} ORDER BY list.id
       } AS lists
