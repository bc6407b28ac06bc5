// The titles with a name that contains a text, best known first. Takes the filters and the paging of `recommend`.
//
// $q.text         in lower case, without spaces or punctuation
// $q.found        or the ids that a look-up found, in their order. `anigraph search` weighs how well each name fits
//
// :param q => {text: 'steinsgate', n: 5}
WITH [] AS backlog, [] AS entries, 1 AS members
// What the list says that I have behind me. A sequel implies its prequels, and a recap what it retells.
CALL (members, entries) {
  UNWIND entries AS entry
  WITH entry WHERE entry.begun
  UNWIND coalesce(entry.title.requires, [])
         + CASE entry.status WHEN 'completed' THEN coalesce(entry.title.retells, []) + entry.id ELSE [] END AS id
  WITH id, count(DISTINCT entry.member) AS finishers
  RETURN collect(id) AS known, collect(CASE finishers WHEN members THEN id END) AS finished
}
// The franchises that I have begun, and the places of my entries in each.
CALL (entries) {
  UNWIND range(0, size(entries) - 1) AS place
  WITH place, entries[place] AS entry WHERE entry.begun
  WITH coalesce(entry.title.franchise, entry.id) AS franchise, collect(place) AS kin
  RETURN collect(franchise) AS franchises, collect(kin) AS kin
}
// The filters that follow edges, as the titles that they allow and forbid.
CALL () {
  CALL () {
    UNWIND [] + coalesce($q.topics, []) AS name
    MATCH (topic:Topic) WHERE toLower(topic.name) = toLower(name)
    MATCH (topic)<-[:HAS_TOPIC]-(title)
    RETURN title, 'topic ' + toString(name) AS passed
    UNION ALL
    UNWIND [] + coalesce($q.studios, []) AS name
    MATCH (company:Company) WHERE toLower(company.name) = toLower(name)
    MATCH (company)<-[made:MADE_BY]-(title) WHERE coalesce(made.kind, 'studio') = 'studio'
    RETURN title, 'studio' AS passed
    UNION ALL
    MATCH (:Person {id: toInteger($q.person)})-[credit:CREATED|WORKED_ON|VOICED]->(title)
    WHERE $q.role IS NULL OR CASE
      WHEN toLower($q.role) IN ['director', 'author', 'writer', 'composer', 'designer', 'cast']
      THEN credit:CREATED AND toLower($q.role) IN credit.roles
      ELSE any(role IN credit.roles WHERE toLower(role) STARTS WITH toLower($q.role)) END
    RETURN title, 'person' AS passed
    UNION ALL
    UNWIND [] + coalesce($q.ids, []) AS id
    MATCH (title:Anime {id: toInteger(id)})
    RETURN title, 'id' AS passed
  }
  WITH title, collect(DISTINCT passed) AS passed
  WHERE all(name IN [] + coalesce($q.topics, []) WHERE 'topic ' + toString(name) IN passed)
    AND ($q.studios IS NULL OR 'studio' IN passed) AND ($q.person IS NULL OR 'person' IN passed)
    AND ($q.ids IS NULL OR 'id' IN passed)
  RETURN collect(title) AS passing
}
CALL () {
  UNWIND [] + coalesce($q.not_topics, []) AS name
  MATCH (topic:Topic) WHERE toLower(topic.name) = toLower(name)
  MATCH (topic)<-[:HAS_TOPIC]-(title)
  RETURN collect(title) AS unwanted
}
CALL (unwanted) {
  UNWIND [] + coalesce($q.not_ids, []) AS id
  MATCH (title:Anime {id: toInteger(id)})
  WITH collect(title) AS named
  RETURN unwanted + named AS forbidden
}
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
  (me.allowed IS NULL OR title IN me.allowed)
  AND ($q.types IS NULL OR toLower(title.type) IN me.types)
  AND ($q.from_year IS NULL OR title.year >= $q.from_year) AND ($q.to_year IS NULL OR title.year <= $q.to_year)
  AND ($q.min_episodes IS NULL OR title.episodes >= $q.min_episodes)
  AND ($q.max_episodes IS NULL OR title.episodes <= $q.max_episodes)
  AND ($q.max_minutes IS NULL OR title.episodes * title.duration_minutes <= $q.max_minutes)
  AND (NOT coalesce($q.backlog, false) OR title.id IN me.planned)
  AND (coalesce($q.section, '') <> 'unvoted' OR title.too_new)
  AND NOT title IN me.forbidden
] <> []} AS me
// The server charges each sort for all that a row has ever held. An aggregation starts a fresh row.
WITH head(collect(me)) AS me
WITH me, CASE WHEN $q.found IS NOT NULL THEN $q.found ELSE COLLECT {
  MATCH (a:Anime) WHERE a.names CONTAINS $q.text RETURN a.id ORDER BY coalesce(a.fame, a.members, 0) DESC, a.id
} END AS found
UNWIND range(0, size(found) - 1) AS place
MATCH (title:Anime {id: found[place]}) WHERE
  CASE WHEN me.unfiltered THEN true ELSE
    (me.allowed IS NULL OR title IN me.allowed)
    AND ($q.types IS NULL OR toLower(title.type) IN me.types)
    AND ($q.from_year IS NULL OR title.year >= $q.from_year) AND ($q.to_year IS NULL OR title.year <= $q.to_year)
    AND ($q.min_episodes IS NULL OR title.episodes >= $q.min_episodes)
    AND ($q.max_episodes IS NULL OR title.episodes <= $q.max_episodes)
    AND ($q.max_minutes IS NULL OR title.episodes * title.duration_minutes <= $q.max_minutes)
    AND (NOT coalesce($q.backlog, false) OR title.id IN me.planned)
    AND (coalesce($q.section, '') <> 'unvoted' OR title.too_new)
    AND NOT title IN me.forbidden
  END
  AND (me.adult OR NOT title.adult)
WITH title ORDER BY place
SKIP toInteger(coalesce($q.offset, 0)) LIMIT toInteger(coalesce($q.n, 10))
RETURN title.id AS anime_id, coalesce(CASE WHEN $q.english THEN title.title_english END, title.title) AS title,
       title.title_english AS title_english, title.year AS year, title.type AS type
