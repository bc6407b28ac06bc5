"""The default ranking for a title: signals, a shortlist, and a small network that blends them."""
