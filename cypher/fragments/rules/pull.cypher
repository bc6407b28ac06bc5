CASE WHEN $q.niche <> 0 THEN exp(-4 * $q.niche * coalesce(title.reach, 0) * sign(score)) ELSE 1.0 END
