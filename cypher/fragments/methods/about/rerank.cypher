// A search is not filled from content.
WITH me, rest, picks, false AS answered
