// Keeps what was chosen for the clusters of the build step $step, for every later build.
MERGE (build:Build {name: $step})
ON CREATE SET build.complete = false, build.summary = 'its build did not finish.'
SET build.chosen_k = $k, build.chosen_keywords = $keywords, build.chosen_eps = $eps,
    build.chosen_min_points = $min_points, build.chosen_seed = $seed
