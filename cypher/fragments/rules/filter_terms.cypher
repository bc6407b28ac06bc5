(me.allowed IS NULL OR title IN me.allowed)
AND ($q.types IS NULL OR toLower(title.type) IN me.types)
AND ($q.from_year IS NULL OR title.year >= $q.from_year) AND ($q.to_year IS NULL OR title.year <= $q.to_year)
AND ($q.min_episodes IS NULL OR title.episodes >= $q.min_episodes)
AND ($q.max_episodes IS NULL OR title.episodes <= $q.max_episodes)
AND ($q.max_minutes IS NULL OR title.episodes * title.duration_minutes <= $q.max_minutes)
AND (NOT coalesce($q.backlog, false) OR title.id IN me.planned)
AND (coalesce($q.section, '') <> 'unvoted' OR title.too_new)
AND NOT title IN me.forbidden
