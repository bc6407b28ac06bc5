// The titles nearest to these by the spanning-tree paper's distance. The score is 1 / (1 + distance).
// Needs the build step `tree`.
