"""Clusters of titles: k-means, DBSCAN, their keywords and their nodes."""
