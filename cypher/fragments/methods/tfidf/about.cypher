// Titles by the cosine of their TF-IDF vectors with the liked titles' mean, cut to its 150 strongest terms.
// Needs the build step `tfidf`.
//
// $q.threshold    only cosines above this. When given, the page is not filled from content (default 0.03)
