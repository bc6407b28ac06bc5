// Titles by the cosine of their TF-IDF vectors with the liked titles' mean. The mean of several is cut to its
// 60 strongest terms. Needs the build step `tfidf`.
//
// $q.threshold    only cosines above this. When given, the page is not filled from content (default 0.03)
