"""One person's list: read from a file or a site, matched to the catalogue, and stored. See docs/lists.md."""
