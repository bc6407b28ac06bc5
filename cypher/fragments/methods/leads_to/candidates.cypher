// A disliked title lends no weight. Past 3,000 entries, more add only time.
UNWIND [place IN range(0, size(me.entries) - 1) WHERE NOT me.entries[place].disliked][..3000] AS place
WITH place, me.entries[place] AS entry
WITH place, entry.title AS mine, entry.weight AS weight, entry.liked AS liked
MATCH (mine)-[edge:LEADS_TO]->(title)
RETURN title, [collect(place), collect(edge)] AS evidence, sum(weight *
  // include methods/leads_to/term
) AS score
UNION ALL
// Sequels that the votes are too old or too few to know are taken as a usual sequel.
MATCH (model:Build {name: 'leads_to'}) WHERE me.rules
UNWIND range(0, size(me.entries) - 1) AS place
WITH model, place, me.entries[place] AS entry WHERE entry.status = 'completed' AND NOT entry.disliked
UNWIND entry.title.next AS id
MATCH (title:Anime {id: id}) WHERE title.viewers < model.min_viewers OR entry.title.viewers < model.min_viewers
WITH title, place, entry.liked AS liked, [weight IN model.sequel | weight * title.reach / (title.reach + 0.02)] AS usual
WITH title, place, liked, {seen: usual[0], liked: usual[1], watch: usual[2]} AS edge
RETURN title, [[place], [edge]] AS evidence, 1e-6 +
  // include methods/leads_to/term
  AS score
