WITH *, '{vector}' + coalesce(COLLECT { MATCH (fit:Build {name: '{step}'}) RETURN fit.suffix }[0], '') AS property
