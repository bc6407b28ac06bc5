WITH pick.evidence AS votes
RETURN [] AS because, [] AS despite, null AS people, null AS lead, votes AS details,
       CASE votes.neighbours WHEN 1 THEN '1 user who votes like you gave it '
            ELSE toString(votes.neighbours) + ' users who vote like you gave it an average of ' END
         + toString(round(votes.mean_vote, 1)) + '.' AS remark
