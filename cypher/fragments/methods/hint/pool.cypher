// How many users pass each of Anime Hint's thresholds in turn. Takes the options of `recommend_hint`.
//
// :param q => {example}
// include input/list/entries
// include input/tastes
WITH {entries: entries, backlog: backlog} AS me
CALL (me) {
  // include methods/hint/weights
  WITH other, weight,
    // include methods/hint/enough_entries
    AS long_enough
  WITH weight, long_enough, CASE WHEN long_enough THEN
    // include methods/hint/enough_votes
    ELSE false END AS eligible
  RETURN count(*) AS share_a_vote, sum(toInteger(long_enough)) AS min_entries, sum(toInteger(eligible)) AS min_votes,
         sum(toInteger(eligible AND weight >= coalesce($q.min_weight, 100))) AS min_weight,
         max(CASE WHEN eligible THEN weight END) AS best_weight
}
RETURN size([entry IN me.entries + me.backlog WHERE entry.score IS NOT NULL]) AS my_votes,
       share_a_vote, min_entries, min_votes, min_weight, best_weight
