// The titles with a name whose compact key is in the map $keys, as it is or less a closing "(2011)" or "(TV)".
MATCH (a:Anime)
WITH a, split(a.names, '|') AS names
WITH a, CASE WHEN a.title ENDS WITH ')' OR a.title_english ENDS WITH ')'
          THEN reduce(forms = names, length IN range(2, 5) |
                      forms + [name IN names WHERE size(name) > length | left(name, size(name) - length)])
          ELSE names END AS forms
WITH a, [key IN forms WHERE $keys[key]] AS keys WHERE keys <> []
RETURN keys, a {.id, .title, .title_english, .title_japanese, .synonyms, .year, .type, .adult, .requires} AS title
