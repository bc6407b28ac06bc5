WITH split(pick.source.synopsis, '\n')[0] AS opening
RETURN [] AS because, [] AS despite, null AS people, null AS lead, {cosine: pick.evidence} AS details,
       CASE WHEN size(opening) > 160 THEN left(opening, 159) + '…' ELSE opening END AS remark
