// Records how a build step ended. $properties holds the figures that queries need.
MERGE (build:Build {name: $name})
SET build += $properties, build.complete = $complete, build.summary = $summary, build.revision = $revision,
    build.built_at = datetime()
