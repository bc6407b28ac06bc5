// What the database holds: its catalogue record, and the record of each build step by name.
OPTIONAL MATCH (catalogue:Catalogue)
RETURN properties(catalogue) AS catalogue,
       COLLECT { MATCH (build:Build) RETURN build {.name, .complete, .summary, .revision} } AS builds
