"""Cypher statements, and the one module that talks to Neo4j."""
