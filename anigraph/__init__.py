"""The commands, their output and the managed server."""
