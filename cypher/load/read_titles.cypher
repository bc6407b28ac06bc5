// Each title's values for $keys.
MATCH (a:Anime) WHERE a.id IS :: INTEGER NOT NULL
RETURN a.id, [key IN $keys | a[key]]
