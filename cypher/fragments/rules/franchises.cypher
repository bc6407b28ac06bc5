// The franchises that I have begun, and the places of my entries in each.
CALL (entries) {
  UNWIND range(0, size(entries) - 1) AS place
  WITH place, entries[place] AS entry WHERE entry.begun
  WITH coalesce(entry.title.franchise, entry.id) AS franchise, collect(place) AS kin
  RETURN collect(franchise) AS franchises, collect(kin) AS kin
}
