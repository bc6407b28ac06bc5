// Every title's facts, in id order.
MATCH (a:Anime)
RETURN a.id, a.title, a.title_english, a.synonyms, a.type, a.source, a.episodes, a.duration_minutes,
       toString(a.start_date), a.year, a.age_rating, a.adult, a.score, a.synopsis, a.scored_by, a.popularity,
       a.members, a.favorites, a.histogram
ORDER BY a.id
