UNWIND rest AS found
WITH found, 0 AS place, false AS filled
