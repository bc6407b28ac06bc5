// Has queries read the vectors of the step $step whose names end in $suffix.
MATCH (build:Build {name: $step})
SET build.suffix = $suffix
