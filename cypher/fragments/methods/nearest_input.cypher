UNWIND pick.evidence AS pair
WITH pair ORDER BY pair[1], pair[0].id
WITH collect(pair[0]) AS because, head(collect(pair)) AS nearest
