"""The minimum spanning tree of "A Minimum Spanning Tree Representation of Anime Similarities", and its centralities."""
