"""The graph -> arrays -> distances, tree, centralities and models -> the graph."""
