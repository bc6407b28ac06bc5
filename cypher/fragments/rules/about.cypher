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
