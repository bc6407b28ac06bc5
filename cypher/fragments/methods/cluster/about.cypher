// The titles in the liked titles' k-means clusters (at most the three commonest), by the cosine of their mixed encodings
// with the liked titles' mean. The score is (1 + cosine) / 2. Needs the build step `cluster`.
