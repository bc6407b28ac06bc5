// include methods/nearest_input
RETURN because[..1] AS because, [] AS despite, null AS people,
       CASE nearest[2] WHEN 1 THEN 'Next on the tree to' ELSE toString(nearest[2]) + ' hops on the tree from' END AS lead,
       'Distance ' + toString(round(nearest[1], 3)) + '.' AS remark, {distance: nearest[1], hops: nearest[2]} AS details
