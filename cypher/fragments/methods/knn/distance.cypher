CASE $q.metric WHEN 'euclidean' THEN sqrt(1 / vector.similarity.euclidean(centre, features[property]) - 1)
     ELSE 2 - 2 * vector.similarity.cosine(centre, features[property]) END
