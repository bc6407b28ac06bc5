CASE liked WHEN 0.0 THEN edge.seen WHEN 1.0 THEN edge.liked ELSE (edge.seen + edge.liked) / 2 END
