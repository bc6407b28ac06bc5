"""What `recommend` and `similar` share: options, look-ups, batches and the printed ranking."""
