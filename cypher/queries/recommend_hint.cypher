// AniDB's Anime Hint: what the users who vote like me voted for. Needs the build step `hint`.
//
// $q.style        'strict' (default) or 'loose': what each difference between two votes is worth
// $q.min_votes    the permanent votes that a neighbour needs (default 50)
// $q.min_entries  the list entries that a neighbour needs (default 500)
// $q.min_weight   the weight that a neighbour needs (default 100)
// $q.min_vote     a neighbour's lower votes are ignored (default 3)
// $q.recommended_vote  higher votes raise a title and lower ones sink it (default 8)
// $q.adjustment, $q.scale  a title's sum is divided by adjustment + scale x votes (defaults 5 and 0.5; not both 0)
//
// $q.user         a stored user's id, or a list of ids for a group
// $q.entries      an inline list: [{anime_id, score, status}], where only anime_id is needed
// $q.like         ids of titles that I liked
// $q.dislike      ids of titles that I disliked
// $q.section      only 'continue' (what I started), 'new' or 'unvoted' (too new to have votes)
// $q.backlog      true to rank only what I plan to watch
// $q.n            how many titles (default 10)
// $q.offset       how many to skip, for paging (default 0)
// $q.rules        false for the raw ranking, less only the input's own titles; filters still apply
// $q.new          true to keep to franchises that the input does not touch
// $q.niche        from -1 (popular) to 1 (little known); default 0
// $q.types        such as ['TV', 'Movie']
// $q.from_year, $q.to_year, $q.min_episodes, $q.max_episodes, $q.max_minutes (in all)
// $q.topics       topics that a title must all have
// $q.not_topics   topics that it must not have
// $q.studios      studios, of which one must have made it
// $q.person       a person's id, who must be credited; with $q.role, in that role
// $q.ids          the only ids allowed
// $q.not_ids      ids to leave out
// $q.adult        true to allow adult titles
// $q.english      true for English titles where there are any
//
// :param q => {like: [1, 5114, 9253], n: 10}
//
// Composed from cypher/fragments by `python -m cypher.compose`: edit those, not this file.

// ---- Input: a list -> entries
WITH [] + coalesce($q.user, []) AS users,
     coalesce($q.entries, [])
       + [id IN [] + coalesce($q.like, []) | {anime_id: id, score: 9, status: 'completed'}]
       + [id IN [] + coalesce($q.dislike, []) | {anime_id: id, score: 2, status: 'completed'}] AS inline
WITH users, inline, [entry IN inline WHERE entry.member IS NULL | toInteger(entry.anime_id)] AS overridden
CALL (users, inline, overridden) {
  UNWIND users AS member
  MATCH (:User {id: member})-[entry:RATED]->(title)
  WHERE overridden = [] OR NOT title.id IN overridden
  RETURN member, title, entry.score AS score, entry.status AS status
  UNION ALL
  UNWIND inline AS entry
  WITH coalesce(entry.member, users[0], '') AS member, toInteger(entry.anime_id) AS id, last(collect(entry)) AS entry
  MATCH (title:Anime {id: id})
  RETURN member, title, CASE WHEN entry.score > 0 THEN entry.score END AS score, entry.status AS status
}
WITH member, title, score, coalesce(status, 'completed') AS status
WITH member, title, score, status, NOT status IN ['planned', 'not_interested'] AS begun
WITH member, collect({title: title, score: score, status: status, begun: begun}) AS list,
     coalesce(avg(CASE WHEN begun THEN score END), 7.5) AS mean,
     count(CASE WHEN begun THEN score END) AS scored, count(CASE WHEN begun THEN 1 END) AS length
WITH collect({member: member, list: list, mean: mean, length: length, scores: 10 * scored > length}) AS members,
     avg(length) AS usual_length
CALL (members, usual_length) {
  UNWIND members AS owner
  UNWIND owner.list AS entry
  WITH owner, entry, entry.title AS title, entry.score AS score, entry.status AS status
  WITH *, CASE WHEN status = 'planned' THEN false
               WHEN status = 'not_interested' THEN true
               WHEN status = 'dropped' THEN coalesce(score, 0) < 7
               ELSE coalesce(score <= 4, false) END AS disliked,
          // For someone who does not score, watching is the only praise.
          score IS NULL AND NOT owner.scores AND status IN ['completed', 'watching'] AS tacit
  RETURN collect({
    title: title, id: title.id, member: owner.member, score: score, status: status, begun: entry.begun,
    disliked: disliked,
    fond: entry.begun AND status <> 'dropped' AND coalesce(score >= 8 OR (score >= 7 AND score > owner.mean), tacit),
    liked: CASE WHEN score >= 8 THEN 1.0 WHEN tacit THEN 0.5 ELSE 0.0 END,
    centred: coalesce(score - owner.mean, 0.0),
    // In a group, a long list must not drown a short one.
    weight: sqrt((usual_length + 1) / (owner.length + 1)) / size(members)
  }) AS list
}
WITH size(members) AS members, [entry IN list WHERE entry.status = 'planned'] AS backlog,
     [entry IN list WHERE entry.status <> 'planned'] AS entries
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

// ---- Method: entries -> title, score, evidence
CALL (me) {
  CALL (me) {
    MATCH (model:Build {name: 'hint'})
    WITH model.edition AS edition
    // Packed votes are grouped by score: those of scores[n] lie from starts[n] to starts[n + 1].
    CALL (me, edition) {
      UNWIND me.entries + me.backlog AS entry
      WITH entry.id AS id, entry.score AS my_score WHERE my_score IS NOT NULL
      MATCH (voters:TitleVotes {edition: edition, title: id})
      WHERE voters.part >= 0 AND voters.longest >= coalesce($q.min_entries,500)
      WITH my_score, voters.part AS part, voters.scores AS scores, voters.starts AS starts, voters.users AS users
      UNWIND range(0, size(scores) - 1) AS n
      WITH part,
        CASE $q.style WHEN 'loose' THEN [10, 1, -1, -2, -4, -6, -8, -10, -12, -15, -15]
        ELSE [40, 5, -20, -40, -60, -60, -60, -60, -60, -60, -60] END[toInteger(floor(abs(my_score - scores[n]) + 0.5 + 1e-9))]
        AS points, collect(users[starts[n]..starts[n + 1]]) AS groups
      RETURN part, collect([points, groups]) AS levels
    }
    // A part of the users at a time, whose sums fit the processor's cache.
    CALL (levels) {
      UNWIND levels AS level
      WITH level[0] AS points, level[1] AS groups
      UNWIND groups AS group
      UNWIND group AS number
      // The cut is made in here, as the planner would put it after a MATCH that followed.
      WITH number, sum(points) AS weight WHERE weight >= coalesce($q.min_weight,100)
      RETURN number, weight
    }
    MATCH (other:UserVotes {edition: edition, number: number})
    WHERE NOT other.user IN [] + coalesce($q.user, [])
      AND other.entries >= coalesce($q.min_entries, 500) AND other.votes >= coalesce($q.min_votes, 50)
    WITH weight, other.scores AS scores, other.starts AS starts, other.titles AS titles
    UNWIND [n IN range(0, size(scores) - 1) WHERE scores[n] >= coalesce($q.min_vote, 3)] AS n
    // Each sum costs time, so one holds both the votes' count, in its low 21 bits, and their sum in 100,000ths.
    WITH weight * (scores[n] - coalesce($q.recommended_vote, 8)) AS term, toInteger(round(scores[n] * 1e5)) * 2097152 + 1 AS tally,
         collect(titles[starts[n]..starts[n + 1]]) AS groups
    UNWIND groups AS ids
    UNWIND ids AS id
    WITH id, sum(term) / 5.0 AS total, sum(tally) AS tally WHERE total > 0 OR NOT me.rules
    MATCH (title:Anime {id: id})
    WITH title, total, tally % 2097152 AS votes, tally / 2097152 / 1e5 AS summed
    WITH *, coalesce($q.adjustment, 5) + coalesce($q.scale, 0.5) * votes AS divisor
    // Cypher has no way to raise an error but to cause one.
    RETURN title, {neighbours: votes, mean_vote: toFloat(summed) / votes, total: total} AS evidence,
           total / CASE WHEN divisor > 0 THEN divisor ELSE date('adjustment and scale cannot both be ' + toString(divisor)).year END AS score
  }
  WITH title, score, evidence WHERE score > 0 OR NOT me.rules
  WITH title, score, evidence,
       CASE WHEN $q.niche <> 0 THEN exp(-4 * $q.niche * coalesce(title.reach, 0) * sign(score)) ELSE 1.0 END
       AS pull
  WITH title, score * pull AS score, pull, evidence ORDER BY score DESC, title
  RETURN collect({title: title, score: score, pull: pull, evidence: evidence}) AS ranked
}

// ---- Rules: filters, viewing rules, the cut
CALL (me, ranked) {
  UNWIND range(0, size(ranked) - 1) AS place
  WITH place, ranked[place] AS found, false AS filled
  // A title that I am not ready for stands for the first that I have yet to finish on the way to it.
  WITH *, found.title AS source WHERE NOT source.id IN me.excluded
  WITH *, CASE WHEN me.rules THEN source.requires + source.retells ELSE [] END AS before
  WHERE none(id IN before WHERE id IN me.abandoned) AND (me.adult OR NOT source.adult)
  WITH *, [id IN before WHERE NOT (id IN me.finished OR (id IN me.followed AND source.part = 'side_story'))][0] AS start_id
  OPTIONAL MATCH (start:Anime {id: start_id})
  WITH *, coalesce(start, source) AS title
  WHERE (start IS NULL OR NOT start_id IN me.excluded)
    AND NOT (me.only_new AND title.franchise IN me.franchises) AND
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
  WITH *,
       CASE WHEN title.franchise IN me.franchises
            THEN [n IN me.kin[[n IN range(0, size(me.franchises) - 1) WHERE me.franchises[n] = title.franchise][0]] | me.entries[n]]
            ELSE [] END
       AS kin
  WITH *, CASE WHEN kin <> [] THEN 'continue' WHEN title.too_new THEN 'unvoted' ELSE 'new' END AS section
  WHERE section = coalesce($q.section, section) AND (NOT me.rules OR (
    NOT title.recap
    AND all(id IN title.requires WHERE id IN me.finished OR (id IN me.followed AND title.part = 'side_story'))
    AND ($q.types IS NOT NULL OR NOT coalesce(title.type, '') IN ['CM', 'PV', 'Music'])
    AND coalesce(title.start_date <= date(), title.year <= date().year AND coalesce(title.airing, '') <> 'upcoming',
                 NOT title.only_announced)
    AND (kin = [] OR any(entry IN kin WHERE entry.title.release_order < title.release_order))))
  WITH place, {
    title: title, source: source, score: found.score, pull: found.pull, evidence: found.evidence, section: section,
    filled: filled, slot: CASE WHEN me.rules THEN title.franchise ELSE title.id END
  } AS pick
  LIMIT 100
  RETURN collect(pick) AS picks, CASE count(*) WHEN 100 THEN max(place) + 1 END AS rest_start
}
WITH me, picks, ranked <> [] AS answered, coalesce(ranked[rest_start..], []) AS rest
// Only when the page is not yet full: more titles, ranked below all those so far.
CALL (me, picks) {
  UNWIND picks AS pick
  RETURN min(pick.score) AS lowest,
         count(DISTINCT CASE WHEN pick.section <> 'continue' OR $q.section = 'continue' OR NOT me.rules
                             THEN pick.slot END) AS ready
}
CALL (me, ready, answered, rest) {
  WITH * WHERE ready < me.wanted
  UNWIND rest AS found
  WITH found, 0 AS place, false AS filled
  // A title that I am not ready for stands for the first that I have yet to finish on the way to it.
  WITH *, found.title AS source WHERE NOT source.id IN me.excluded
  WITH *, CASE WHEN me.rules THEN source.requires + source.retells ELSE [] END AS before
  WHERE none(id IN before WHERE id IN me.abandoned) AND (me.adult OR NOT source.adult)
  WITH *, [id IN before WHERE NOT (id IN me.finished OR (id IN me.followed AND source.part = 'side_story'))][0] AS start_id
  OPTIONAL MATCH (start:Anime {id: start_id})
  WITH *, coalesce(start, source) AS title
  WHERE (start IS NULL OR NOT start_id IN me.excluded)
    AND NOT (me.only_new AND title.franchise IN me.franchises) AND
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
  WITH *,
       CASE WHEN title.franchise IN me.franchises
            THEN [n IN me.kin[[n IN range(0, size(me.franchises) - 1) WHERE me.franchises[n] = title.franchise][0]] | me.entries[n]]
            ELSE [] END
       AS kin
  WITH *, CASE WHEN kin <> [] THEN 'continue' WHEN title.too_new THEN 'unvoted' ELSE 'new' END AS section
  WHERE section = coalesce($q.section, section) AND (NOT me.rules OR (
    NOT title.recap
    AND all(id IN title.requires WHERE id IN me.finished OR (id IN me.followed AND title.part = 'side_story'))
    AND ($q.types IS NOT NULL OR NOT coalesce(title.type, '') IN ['CM', 'PV', 'Music'])
    AND coalesce(title.start_date <= date(), title.year <= date().year AND coalesce(title.airing, '') <> 'upcoming',
                 NOT title.only_announced)
    AND (kin = [] OR any(entry IN kin WHERE entry.title.release_order < title.release_order))))
  WITH place, {
    title: title, source: source, score: found.score, pull: found.pull, evidence: found.evidence, section: section,
    filled: filled, slot: CASE WHEN me.rules THEN title.franchise ELSE title.id END
  } AS pick
  RETURN collect(pick) AS more, max(pick.score) AS highest
}
WITH me, answered, rest,
     picks + CASE WHEN 0 < lowest < highest THEN [pick IN more | pick {.*, score: 0.99 * lowest * pick.score / highest}]
                  ELSE more END AS picks
// Only when the page is not yet full: more titles, ranked below all those so far.
CALL (me, picks) {
  UNWIND picks AS pick
  RETURN min(pick.score) AS lowest,
         count(DISTINCT CASE WHEN pick.section <> 'continue' OR $q.section = 'continue' OR NOT me.rules
                             THEN pick.slot END) AS ready
}
CALL (me, ready, answered, rest) {
  WITH * WHERE ready < me.wanted
  // Content: titles like my favourites, or with their topics, weighed by how well they are liked.
  WITH * WHERE me.rules AND (answered OR false)
  CALL (me) {
    UNWIND me.entries AS entry
    WITH entry WHERE entry.fond OR entry.disliked
    WITH entry ORDER BY entry.score DESC, entry.id
    WITH collect(CASE WHEN entry.fond THEN entry END)[..30] AS best,
         collect(CASE WHEN entry.disliked THEN entry END)[-30..] AS worst
    CALL (best) {
      UNWIND best AS entry
      WITH entry.title AS mine
      MATCH (mine)-[:HAS_TOPIC]->(topic)
      WITH topic, count(*) AS mentions
      WITH topic, mentions / log(10 + COUNT { (topic)<-[:HAS_TOPIC]-() }) AS taste
      RETURN collect([topic, taste]) AS tastes, sum(taste) AS all_tastes
    }
    CALL (me, best, worst, tastes, all_tastes) {
      MATCH (title:Anime) WHERE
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
      RETURN title, 0.02 AS part
      UNION ALL
      UNWIND tastes AS taste
      WITH taste[0] AS topic, taste[1] / all_tastes AS part
      MATCH (topic)<-[:HAS_TOPIC]-(title)
      RETURN title, part
      UNION ALL
      UNWIND best + worst AS entry
      WITH entry, entry.title AS mine
      MATCH (mine)-[edge:SIMILAR_TO]->(title)
      RETURN title, CASE WHEN entry.fond THEN 1 ELSE -1 END * edge.score / sqrt(size(best) + 1) AS part
    }
    WITH title, sum(part) AS likeness, max(CASE part WHEN 0.02 THEN 1 END) AS passes WHERE passes = 1
    WITH title, CASE WHEN likeness > 0.01 THEN likeness ELSE 0.01 END * (0.01 + title.appeal) AS score
    RETURN {title: title, score: score *
      CASE WHEN $q.niche <> 0 THEN exp(-4 * $q.niche * coalesce(title.reach, 0) * sign(score)) ELSE 1.0 END
    } AS found
  }
  WITH found, 0 AS place, true AS filled
  // A title that I am not ready for stands for the first that I have yet to finish on the way to it.
  WITH *, found.title AS source WHERE NOT source.id IN me.excluded
  WITH *, CASE WHEN me.rules THEN source.requires + source.retells ELSE [] END AS before
  WHERE none(id IN before WHERE id IN me.abandoned) AND (me.adult OR NOT source.adult)
  WITH *, [id IN before WHERE NOT (id IN me.finished OR (id IN me.followed AND source.part = 'side_story'))][0] AS start_id
  OPTIONAL MATCH (start:Anime {id: start_id})
  WITH *, coalesce(start, source) AS title
  WHERE (start IS NULL OR NOT start_id IN me.excluded)
    AND NOT (me.only_new AND title.franchise IN me.franchises) AND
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
  WITH *,
       CASE WHEN title.franchise IN me.franchises
            THEN [n IN me.kin[[n IN range(0, size(me.franchises) - 1) WHERE me.franchises[n] = title.franchise][0]] | me.entries[n]]
            ELSE [] END
       AS kin
  WITH *, CASE WHEN kin <> [] THEN 'continue' WHEN title.too_new THEN 'unvoted' ELSE 'new' END AS section
  WHERE section = coalesce($q.section, section) AND (NOT me.rules OR (
    NOT title.recap
    AND all(id IN title.requires WHERE id IN me.finished OR (id IN me.followed AND title.part = 'side_story'))
    AND ($q.types IS NOT NULL OR NOT coalesce(title.type, '') IN ['CM', 'PV', 'Music'])
    AND coalesce(title.start_date <= date(), title.year <= date().year AND coalesce(title.airing, '') <> 'upcoming',
                 NOT title.only_announced)
    AND (kin = [] OR any(entry IN kin WHERE entry.title.release_order < title.release_order))))
  WITH place, {
    title: title, source: source, score: found.score, pull: found.pull, evidence: found.evidence, section: section,
    filled: filled, slot: CASE WHEN me.rules THEN title.franchise ELSE title.id END
  } AS pick
  RETURN collect(pick) AS more, max(pick.score) AS highest
}
WITH me, answered, rest,
     picks + CASE WHEN 0 < lowest < highest THEN [pick IN more | pick {.*, score: 0.99 * lowest * pick.score / highest}]
                  ELSE more END AS picks
// One title a franchise: the story's next part, if there is one, at the franchise's best score.
// Continuations take at most three places in ten while there is anything new.
CALL (me, picks) {
  UNWIND picks AS pick
  WITH pick, pick.section = 'continue' AND pick.title.part = 'main' AND pick.title.requires <> [] AS goes_on
  WITH pick ORDER BY goes_on DESC, pick.score DESC, pick.title.id
  WITH pick.slot AS slot, head(collect(pick)) AS pick, max(pick.score) AS best
  WITH pick {.*, score: best} AS pick
  WITH pick, me.rules AND pick.section = 'continue' AS capped ORDER BY pick.score DESC, pick.title.id
  WITH collect(CASE WHEN capped THEN pick END) AS started, collect(CASE WHEN NOT capped THEN pick END) AS others
  WITH started[..me.wanted] AS started, others[..me.wanted] AS others
  WITH started, others, [place IN range(0, size(started) - 1) |
    CASE WHEN place > 0 THEN coalesce(others[3 * place - 1], others[-1]).score * (1 - place / 1e6) END] AS caps
  UNWIND others + [place IN range(0, size(started) - 1) | [pick IN [started[place]] |
    CASE WHEN pick.score > caps[place] THEN pick {.*, score: caps[place]} ELSE pick END][0]] AS pick
  WITH pick ORDER BY pick.score DESC, pick.title.id
  RETURN collect(pick) AS ordered
}
UNWIND ordered[me.offset..me.wanted] AS pick
CALL (me, pick) {
  WITH * WHERE NOT pick.filled
  CALL (me, pick) {
    WITH pick.evidence AS votes
    RETURN [] AS because, [] AS despite, null AS people, null AS lead, votes AS details,
           CASE votes.neighbours WHEN 1 THEN '1 user who votes like you gave it '
                ELSE toString(votes.neighbours) + ' users who vote like you gave it an average of ' END
             + toString(round(votes.mean_vote, 1)) + '.' AS remark
  }
  RETURN because, despite, people, lead, remark, details
  UNION ALL
  WITH * WHERE pick.filled
  WITH pick.source AS source
  WITH source, [(source)-[:HAS_TOPIC]->(topic) | topic] AS topics
  CALL (me, topics) {
    UNWIND me.entries AS entry
    WITH entry, entry.title AS mine WHERE entry.fond
    MATCH (mine)-[:HAS_TOPIC]->(topic) WHERE topic IN topics
    WITH entry, count(*) AS shared ORDER BY shared DESC, entry.score DESC, entry.id
    RETURN collect(entry) AS because
  }
  RETURN because, [] AS despite, null AS people, 'Shares topics with' AS lead,
         'Filled from content, as the method had no more that fit.' AS remark, {filled: 'content'} AS details
}
// Reasons name a franchise once, and no adult title unasked.
WITH *, [group IN [because, despite] | reduce(kept = [], entry IN group[..20] |
  CASE WHEN (me.adult OR NOT entry.title.adult) AND none(other IN kept WHERE other.title.franchise = entry.title.franchise)
       THEN kept + entry ELSE kept END)] AS groups
WITH *, pick.title AS title, pick.source AS source, groups[0][..3] AS because, groups[1][..2] AS despite
CALL (source, because) {
  UNWIND because AS entry
  WITH entry.title AS mine WHERE mine.franchise <> source.franchise
  MATCH (source)<-[credit:CREATED]-(person) WHERE credit.weight >= 0.2
  MATCH (person)-[other:CREATED]->(mine)
  WITH person, credit, max(credit.weight * other.weight) AS weight ORDER BY weight DESC, person.id
  // LIMIT would be charged for the whole list once a row.
  RETURN collect({person_id: person.id, name: person.name, roles: credit.roles})[..2] AS shared_people
}
WITH *,
     CASE WHEN title.franchise IN me.franchises
          THEN [n IN me.kin[[n IN range(0, size(me.franchises) - 1) WHERE me.franchises[n] = title.franchise][0]] | me.entries[n]]
          ELSE [] END
     AS kin
WITH *, coalesce(people, shared_people) AS people,
     [entry IN kin WHERE entry.id = last(title.requires) AND entry.status = 'completed'][0] AS prequel
WITH *, CASE WHEN source <> title THEN {kind: 'start', other: source}
             WHEN prequel IS NOT NULL THEN {kind: 'sequel', other: prequel.title}
             WHEN kin <> [] THEN {kind: 'franchise', other: kin[0].title} END AS rule
WITH *, [group IN [[{title: title}], because, despite,
                   [other IN [rule.other] WHERE me.adult OR NOT other.adult | {title: other}]] |
         [entry IN group | {
           anime_id: entry.title.id, title: coalesce(CASE WHEN $q.english THEN entry.title.title_english END, entry.title.title),
           score: entry.score, member: CASE WHEN me.members > 1 THEN entry.member END}]] AS named
WITH *, [group IN named | [each IN group | each.title + coalesce(' (' + each.member + ')', '')]] AS names,
     [each IN people WHERE each.name IS NOT NULL | each.name + coalesce(' (' + each.roles[0] + ')', '')] AS credits,
     title.id IN me.planned AS planned
WITH *, [
  CASE rule.kind
    WHEN 'start' THEN 'Start here to reach ' + names[3][0] + '.'
    WHEN 'sequel' THEN CASE title.part WHEN 'main' THEN 'Continues ' ELSE 'Goes with ' END + names[3][0] + '.'
    WHEN 'franchise' THEN 'From the same franchise as ' + names[3][0] + '.' END,
  CASE WHEN because <> [] THEN lead + ' ' +
    reduce(text = '', place IN range(0, size(names[1]) - 1) |
           text + CASE place WHEN 0 THEN '' WHEN size(names[1]) - 1 THEN ' and ' ELSE ', ' END + names[1][place])
    + CASE WHEN despite = [] THEN '' ELSE ', despite ' +
    reduce(text = '', place IN range(0, size(names[2]) - 1) |
           text + CASE place WHEN 0 THEN '' WHEN size(names[2]) - 1 THEN ' and ' ELSE ', ' END + names[2][place])
    END + '.' END,
  remark,
  CASE WHEN credits <> [] THEN 'People in common: ' +
    reduce(text = '', place IN range(0, size(credits) - 1) |
           text + CASE place WHEN 0 THEN '' WHEN size(credits) - 1 THEN ' and ' ELSE ', ' END + credits[place])
    + '.' END,
  CASE WHEN planned THEN 'You planned to watch it.' END
] AS sentences
WITH *, trim(reduce(text = '', sentence IN sentences | text + coalesce(' ' +
  CASE WHEN right(sentence, 2) IN ['..', '!.', '?.'] THEN left(sentence, size(sentence) - 1) ELSE sentence END, ''))) AS reason
RETURN title.id AS anime_id, named[0][0].title AS title, pick.score AS score, pick.section AS section,
       title.year AS year, title.type AS type, planned, reason,
       details {.*, because: named[1], despite: named[2], people: people,
                rule: CASE WHEN rule IS NOT NULL
                           THEN {kind: rule.kind, anime_id: named[3][0].anime_id, title: named[3][0].title} END} AS why
