"""The papers' figures, drawn from the graph. Each is a function from a `Subject` to a matplotlib figure."""
