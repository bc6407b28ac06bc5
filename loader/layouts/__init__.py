"""Layouts: how each data set's files map onto our tables."""
