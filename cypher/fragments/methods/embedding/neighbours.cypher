// The data-set users whose embeddings are nearest to a list. Takes the input options of `recommend`.
// Needs the build step `embedding`.
//
// $q.neighbours   how many users (default 10)
//
// :param q => {like: [1, 5114, 9253], neighbours: 5}
// include input/list/entries
// include input/tastes
WITH {entries: entries} AS me
CALL (me) {
  // include methods/embedding/nearest_users neighbours=10
  RETURN taste, similarity
}
RETURN taste.user AS user_id, similarity, size(taste.favourites) AS favourites,
       size([entry IN me.entries WHERE entry.fond AND entry.id IN taste.favourites]) AS shared_favourites
