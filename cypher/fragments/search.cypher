// The titles with a name that contains a text, best known first. Takes the filters and the paging of `recommend`.
//
// $q.text         in lower case, without spaces or punctuation
// $q.found        or the ids that a look-up found, in their order. `anigraph search` weighs how well each name fits
//
// :param q => {text: 'steinsgate', n: 5}
WITH [] AS backlog, [] AS entries, 1 AS members
// include rules/context
WITH me, CASE WHEN $q.found IS NOT NULL THEN $q.found ELSE COLLECT {
  MATCH (a:Anime) WHERE a.names CONTAINS $q.text RETURN a.id ORDER BY coalesce(a.fame, a.members, 0) DESC, a.id
} END AS found
UNWIND range(0, size(found) - 1) AS place
MATCH (title:Anime {id: found[place]}) WHERE
  // include rules/filters
WITH title ORDER BY place
SKIP toInteger(coalesce($q.offset, 0)) LIMIT toInteger(coalesce($q.n, 10))
RETURN title.id AS anime_id, coalesce(CASE WHEN $q.english THEN title.title_english END, title.title) AS title,
       title.title_english AS title_english, title.year AS year, title.type AS type
