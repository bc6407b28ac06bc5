// Which vectors of the step $step queries read. No row when it was never built.
MATCH (build:Build {name: $step})
RETURN coalesce(build.suffix, '') AS suffix
