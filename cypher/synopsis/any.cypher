// One row if any synopsis is embedded.
MATCH (features:Features) WHERE features.synopsis_hash IS NOT NULL
RETURN true AS embedded LIMIT 1
