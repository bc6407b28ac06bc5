# An alternative to the managed server. See docs/server.md.
name: anigraph

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    environment:
      NEO4J_AUTH: "neo4j/${ANIGRAPH_PASSWORD:?Set ANIGRAPH_PASSWORD to a password of 8 characters or more, with no slash}"
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_server_memory_pagecache_size: 1g
      NEO4J_db_transaction_timeout: 120s
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_dbms_security_http__access__control__allow__origin: http://localhost:7474
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:;
        connect-src 'self' ws://localhost:7687 ws://127.0.0.1:7687; frame-ancestors 'none'
    volumes:
      - data:/data
    healthcheck:
      # The login travels in the environment, which keeps it out of process lists.
      test: ["CMD-SHELL", 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell "RETURN 1"']
      interval: 15s
      timeout: 15s
      retries: 5
      start_period: 60s

volumes:
  data:
