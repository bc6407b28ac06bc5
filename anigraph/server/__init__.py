"""The Neo4j server that anigraph downloads, configures, starts and stops."""
