// The franchises that I have begun, and my entries in each.
CALL (entries) {
  UNWIND entries AS entry
  WITH entry WHERE entry.begun
  WITH coalesce(entry.title.franchise, entry.id) AS franchise, collect(entry) AS kin
  RETURN collect(franchise) AS franchises, collect(kin) AS kin
}
