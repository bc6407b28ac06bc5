"""The accuracy protocol: its split, the training data, and the scoring of rankings."""
