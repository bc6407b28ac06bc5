// The figures of the build step $step.
MATCH (build:Build {name: $step})
RETURN properties(build) AS fit
