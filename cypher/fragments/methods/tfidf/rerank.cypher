// A threshold is a promise, which titles filled from content would break.
WITH me, rest, picks, $q.threshold IS NULL AS answered
