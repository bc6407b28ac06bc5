// Titles by the meaning of their synopses: the cosine, raised by up to a fifth for the best known.
// Needs the build step `similar`. A list is optional, and its titles are left out.
//
// $q.vector       a text's embedding by all-MiniLM-L6-v2 (default: the mean of the liked titles' synopses)
