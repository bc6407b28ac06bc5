// What was chosen for the clusters of the build step $step.
MATCH (build:Build {name: $step})
RETURN build.chosen_k AS k, build.chosen_keywords AS keywords, build.chosen_eps AS eps,
       build.chosen_min_points AS min_points, build.chosen_seed AS seed
