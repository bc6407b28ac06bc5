"""The map of the spanning tree: what it shows, and the files that it is written to."""
