// Sets each title's place in its franchise.
UNWIND $places AS place
MATCH (a:Anime {id: place.id})
WITH a, place WHERE any(key IN keys(place) WHERE a[key] IS NULL OR a[key] <> place[key])
SET a += place
