// include methods/knn/property
// include methods/vectors/nearest
// include methods/vectors/in_common
RETURN because, [] AS despite, null AS people, 'Its features are near those of' AS lead,
       'Distance ' + toString(round(pick.evidence, 3)) + '.' + in_common AS remark,
       {distance: pick.evidence, topics: topics} AS details
