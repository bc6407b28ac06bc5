// What the step `tree` recorded.
MATCH (build:Build {name: 'tree'})
RETURN properties(build) AS record
