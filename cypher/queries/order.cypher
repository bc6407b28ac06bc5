// Every title of a franchise, in order. Needs the build step `franchises`.
//
// $q.id       the id of any title in it
// $q.by       'release' (the default) or 'story'
// $q.main     true to leave out recaps, side stories and extras (default false)
// $q.adult    true to list adult titles (default false: none but the one asked for)
// $q.english  true for English titles where there are any (default false)
//
// :param q => {id: 16498}
MATCH (asked:Anime {id: toInteger($q.id)})
OPTIONAL MATCH (asked)-[:IN_FRANCHISE]->()<-[:IN_FRANCHISE]-(other:Anime)
WITH asked, collect(other) AS others
UNWIND others + asked AS a
WITH a
WHERE a = asked OR ((NOT a.adult OR coalesce($q.adult, false))
                    AND NOT (coalesce($q.main, false) AND a.part IN ['recap', 'side_story', 'extra']))
ORDER BY CASE $q.by WHEN 'story' THEN a.story_order ELSE a.release_order END
WITH collect(a) AS titles
WITH titles, [a IN titles | a.id] AS listed
UNWIND range(1, size(titles)) AS place
WITH place, titles[place - 1] AS a, listed
RETURN place, a.id AS anime_id, coalesce(CASE WHEN $q.english THEN a.title_english END, a.title) AS title,
       a.type AS type, a.year AS year, a.episodes AS episodes, a.part AS part, a.recap AS recap,
       [id IN a.requires WHERE id IN listed] AS requires
ORDER BY place
