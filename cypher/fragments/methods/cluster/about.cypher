// The titles in the liked titles' k-means clusters (at most the three commonest), by their distance from the mean of
// the liked titles' mixed encodings. The score is 1 / (1 + distance). Needs the build step `cluster`.
