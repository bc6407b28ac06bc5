WITH title, score, evidence WHERE score > 0 OR NOT me.rules
WITH title, score, evidence,
     // include rules/pull
     AS pull
WITH title, score * pull AS score, pull, evidence ORDER BY score DESC, title
RETURN collect({title: title, score: score, pull: pull, evidence: evidence}) AS ranked
