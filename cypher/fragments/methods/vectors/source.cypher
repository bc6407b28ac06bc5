// Under the rules, a recap or a clip is no evidence for the show that it belongs to.
// That is checked here, for the few titles that get so far, because reading it for all would take a third of the time.
AND (filled OR NOT me.rules OR NOT (source.recap OR ($q.types IS NULL AND coalesce(source.type, '') IN ['CM', 'PV', 'Music'])))
