// The titles with a name that contains $key, which is in the form of `cypher.names.compact_key`.
WITH EXISTS { (:Build {name: 'audience'}) } AS built
MATCH (a:Anime) WHERE a.names CONTAINS $key
RETURN a {.id, .title, .title_english, .title_japanese, .synonyms, .year, .type, .adult, .franchise, .requires,
          fame: coalesce(a.fame, CASE WHEN built THEN 0 END, a.members, a.scored_by, COUNT { (a)<-[:RATED]-() })} AS title
ORDER BY a.names CONTAINS '|' + $key + '|' DESC, title.fame DESC, a.id
LIMIT 400
