// The favourites of the users whose embeddings are nearest to the list. The score counts those who favour a title,
// and its fraction is their mean similarity. Needs the build step `embedding`.
//
// $q.neighbours   how many users (default 100)
