// Under the rules, a recap or a clip is no evidence for the show that it belongs to.
(NOT me.rules OR NOT (title.recap OR ($q.types IS NULL AND coalesce(title.type, '') IN ['CM', 'PV', 'Music']))) AND
// include rules/filters
