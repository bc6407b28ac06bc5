// The re-ranker's inputs for the titles $ids, whose edges from the inline list $q.entries add up to $sums.
// include input/list/entries
// include input/tastes
// include rules/franchises
WITH {entries: entries, franchises: franchises, kin: kin} AS me
// include methods/leads_to/viewer
WITH me, viewer, COLLECT {
  UNWIND range(0, size($ids) - 1) AS place
  MATCH (title:Anime {id: $ids[place]})
  RETURN {place: place, title: title, sums: $sums[place]}
} AS candidates
// include methods/leads_to/features
RETURN collect(candidate.place) AS candidates, collect(inputs) AS inputs
