// How many of a list's entries the default method can use, and how. Takes the input options of `recommend`.
// include input/list/entries
WITH title, status WHERE coalesce(status, '') <> 'planned'
OPTIONAL MATCH (model:Build {name: 'leads_to'})
RETURN count(*) AS entries, count(CASE WHEN title.viewers >= model.min_viewers THEN 1 END) AS with_votes,
       count(CASE WHEN EXISTS { (title)-[:LEADS_TO]->() } THEN 1 END) AS used
