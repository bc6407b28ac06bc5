// include methods/vectors/property vector=embedding step=embedding
// include methods/vectors/nearest
// include methods/vectors/in_common
RETURN because, [] AS despite, null AS people, 'Pleases the same tastes as' AS lead,
       'Cosine ' + toString(round(pick.evidence, 3)) + '.' + in_common AS remark,
       {cosine: pick.evidence, topics: topics} AS details
