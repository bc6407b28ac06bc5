"""What a synopsis says: its text without the boilerplate, and its meaning as a vector."""
