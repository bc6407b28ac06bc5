// Titles by the cosine of their trained embeddings with the mean of these, times votes / (votes + 50), since few votes
// place a title by chance. Needs the build step `embedding`.
