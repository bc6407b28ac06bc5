"""The build steps of the content methods."""
