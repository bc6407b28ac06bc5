// The viewer as the re-ranker sees them. `profile` is laid out by engine/leads_to/profiles.py.
CALL (me) {
  UNWIND me.entries AS entry
  WITH entry, entry.title AS mine WHERE entry.begun
  MATCH (mine)-[:HAS_FEATURES]->(features)
  WITH entry, features.profile AS profile, features.taste AS taste WHERE profile IS NOT NULL
  WITH entry, profile, taste, entry.score - profile[1] AS surprise
  RETURN count(*) AS length, count(surprise) AS scored, sum(entry.liked) AS liked,
         sum(surprise) / (count(surprise) + 3.0) AS bias, avg(profile[0]) AS fame, avg(profile[2]) AS age,
         collect(taste) AS tastes, collect(CASE WHEN surprise IS NOT NULL THEN [surprise, taste] END) AS surprises
}
WITH *, [pair IN surprises | pair[0] - bias] AS surprises, [pair IN surprises | pair[1]] AS scored_tastes
WITH *, {
  age: coalesce(age, 0.0),
  summary: [log(1 + length), liked / (length + 1.0), scored / (length + 1.0), bias, coalesce(fame, 0.0)],
  watches: [axis IN range(0, {axes} - 1) | reduce(total = 1e-6, taste IN tastes | total + taste[axis])],
  prefers: [axis IN range(0, {axes} - 1) |
            reduce(total = 1e-6, n IN range(0, scored - 1) | total + surprises[n] * scored_tastes[n][axis])]
} AS viewer
