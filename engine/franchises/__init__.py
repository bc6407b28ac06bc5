"""Franchises: which titles belong together, and in what order to watch them. See docs/franchises.md."""
