"""The proof that a spanning tree is minimal: no pair is nearer than the longest edge on its path in the tree."""

import numpy as np

from engine.verify.distances import Distances, Floats, Rows, row_blocks
from engine.verify.stored import Stored

_TOLERANCE = 1e-11


def find_shortcut(stored: Stored, low: Rows, high: Rows, lengths: Floats) -> tuple[int, int] | None:
    """Two rows that would make the tree shorter, if there are any."""
    order, gaps = _line_up(low, high, lengths)
    distances = Distances(stored.crew[order], stored.topics[order], stored.shares[order])
    squares = gaps**2 - _TOLERANCE
    for rows in row_blocks(len(order)):
        left, right = distances.nearer_than(rows, _largest_between(squares, rows))
        if len(left):
            return int(order[left[0]]), int(order[right[0]])
    return None


def _line_up(low: Rows, high: Rows, lengths: Floats) -> tuple[Rows, Floats]:
    """The vertices in a line, and the gap after each: a path's longest edge is the largest gap between its ends.

    Edges are taken shortest first, and each puts the two lines that it joins end to end.
    """
    count = len(low) + 1
    line_of = [[vertex] for vertex in range(count)]
    gap_after = np.zeros(count)
    for edge in np.argsort(lengths):
        shorter, longer = sorted((line_of[low[edge]], line_of[high[edge]]), key=len)
        gap_after[longer[-1]] = lengths[edge]
        longer.extend(shorter)
        for vertex in shorter:
            line_of[vertex] = longer
    return np.array(line_of[0]), gap_after[line_of[0]]


def _largest_between(gaps: Floats, rows: slice) -> Floats:
    """For `rows` x every place from their first on, the largest gap between the two. 0 unless the row comes first."""
    height = rows.stop - rows.start
    largest = np.zeros((height, len(gaps) - rows.start))
    inner = np.maximum.accumulate(np.triu(np.tile(gaps[rows], (height, 1))), axis=1)
    largest[:, 1:height] = inner[:, :-1]
    beyond = np.maximum.accumulate(gaps[rows.stop - 1 : -1])
    np.maximum(inner[:, -1:], beyond, out=largest[:, height:])
    return largest
