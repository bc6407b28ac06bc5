"""The cross-check of the stored tree. It shares no code with `engine.tree`, nor with what reads that step's facts."""
