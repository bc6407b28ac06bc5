// include methods/vectors/property vector=knn_vector step=knn
WITH *, CASE WHEN $q.raw THEN 'raw_' ELSE '' END + property AS property
