// How many users pass each of Anime Hint's thresholds in turn. Takes the options of `recommend_hint`.
//
// :param q => {example}
// include input/list/entries
// include input/tastes
WITH {entries: entries, backlog: backlog} AS me
CALL (me) {
  MATCH (model:Build {name: 'hint'})
  WITH model.edition AS edition
  // include methods/hint/weights shortest=0 lightest=-Infinity
  // include methods/hint/others
  WITH weight, other.entries >= coalesce($q.min_entries, 500) AS long_enough, other.votes AS votes
  WITH weight, long_enough, long_enough AND votes >= coalesce($q.min_votes, 50) AS eligible
  RETURN count(*) AS share_a_vote, sum(toInteger(long_enough)) AS min_entries, sum(toInteger(eligible)) AS min_votes,
         sum(toInteger(eligible AND weight >= coalesce($q.min_weight, 100))) AS min_weight,
         max(CASE WHEN eligible THEN weight END) AS best_weight
}
RETURN size([entry IN me.entries + me.backlog WHERE entry.score IS NOT NULL]) AS my_votes,
       share_a_vote, min_entries, min_votes, min_weight, best_weight
