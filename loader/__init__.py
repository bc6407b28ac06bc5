"""Files and sites -> checked tables -> the graph."""
