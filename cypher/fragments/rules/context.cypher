// What the list says that I have behind me. A sequel implies its prequels, and a recap what it retells.
CALL (members, entries) {
  UNWIND entries AS entry
  WITH entry WHERE entry.begun
  UNWIND coalesce(entry.title.requires, [])
         + CASE entry.status WHEN 'completed' THEN coalesce(entry.title.retells, []) + entry.id ELSE [] END AS id
  WITH id, count(DISTINCT entry.member) AS finishers
  RETURN collect(id) AS known, collect(CASE finishers WHEN members THEN id END) AS finished
}
// include rules/franchises
// include rules/linked_filters
WITH *, coalesce($q.rules, true) AS rules
WITH {
  backlog: backlog, entries: entries, members: members, rules: rules,
  adult: coalesce($q.adult, false) OR NOT rules,
  only_new: coalesce($q.new, false) OR (rules AND $q.title IS NOT NULL),
  excluded: [entry IN entries | entry.id] + CASE WHEN rules THEN known ELSE [] END,
  planned: [entry IN backlog | entry.id],
  abandoned: [entry IN entries WHERE entry.disliked OR entry.status = 'dropped' | entry.id],
  // A series that is still running cannot be finished, so watching it opens its films and other side stories.
  followed: [entry IN entries WHERE entry.status = 'watching' AND entry.title.type = 'TV'
    AND coalesce(entry.title.airing = 'airing', entry.title.episodes IS NULL)
    AND size([each IN entries WHERE each.id = entry.id AND each.status IN ['watching', 'completed']]) = members | entry.id],
  finished: finished, franchises: franchises, kin: kin,
  allowed: CASE WHEN coalesce($q.topics, []) <> [] OR coalesce($q.studios, $q.person, $q.ids) IS NOT NULL
                THEN passing END,
  forbidden: forbidden,
  types: [type IN [] + $q.types | toLower(type)],
  offset: toInteger(coalesce($q.offset, 0)),
  wanted: toInteger(coalesce($q.offset, 0) + coalesce($q.n, 10))
} AS me
// A title of which nothing is known passes only when no filter is set.
WITH me {.*, unfiltered: [title IN [null] WHERE
  // include rules/filter_terms
] <> []} AS me
// The server charges each sort for all that a row has ever held. An aggregation starts a fresh row.
WITH head(collect(me)) AS me
