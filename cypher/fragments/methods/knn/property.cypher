WITH *, CASE WHEN $q.raw THEN 'knn_raw_vector' ELSE 'knn_vector' END AS property
