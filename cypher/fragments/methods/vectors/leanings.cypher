// The input as shares that sum to 1: the liked titles (else all that are not disliked), less a part of the disliked.
WITH *, [entry IN me.entries WHERE entry.fond] AS liked, [entry IN me.entries WHERE entry.disliked] AS disliked
WITH *, CASE liked WHEN [] THEN [entry IN me.entries WHERE entry.begun AND NOT entry.disliked] ELSE liked END AS liked
WITH *, reduce(total = 0.0, entry IN liked | total + entry.weight) AS all_liked,
     0.5 * size(disliked) / (size(liked) + size(disliked) + 1e-9) AS push
WITH *, [entry IN liked | {title: entry.title, share: (1 + push) * entry.weight / all_liked}]
        + [entry IN disliked WHERE liked <> [] | {title: entry.title, share: -push / size(disliked)}] AS leanings
