// The titles nearest to the mean of the liked titles' feature vectors. Needs the build step `knn`.
//
// $q.metric       'cosine' (default), scored 1 - distance, or 'euclidean', scored 1 / (1 + distance)
// $q.raw          true for features that are not normalised, where the largest counts decide
// $q.randomness   from 0 (default) to 1: the greatest share by which chance stretches a distance
// $q.seed         the seed of that chance (default 0)
