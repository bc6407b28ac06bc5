// The titles nearest to these along the minimum spanning tree. The score is 1 / (1 + the path's length).
// Needs the build step `tree`.
