"""The paper's distances again, in plain NumPy, a block of pairs at a time.

Most chi-squared sums are spared by one matrix product: with B the dot product of two histograms' square roots,
2 - 2B <= chi-squared <= 2 - 2B^2.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]
_PAIRS_IN_A_BLOCK = 400_000
_NOISE = 1e-12
_TERMS = ("crew", "votes", "topics")


def row_blocks(count: int) -> Iterator[slice]:
    step = max(_PAIRS_IN_A_BLOCK // count, 1)
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


class Distances:
    def __init__(self, crew: csr_array, topics: csr_array, shares: Floats) -> None:
        self._crew, self._topics, self._shares = crew, topics, shares
        self._works, self._roots = crew.T.tocsr(), np.sqrt(shares)
        self._has_topic = topics.T.astype(bool).toarray(order="C")
        self.scales = {
            "crew_min": max(_least_overlap(crew, enough=1), 1),
            "crew_max": max(int(crew.sum(axis=1).max()), 1),
            "votes_max": self._largest_chi_squared(),
            "topics_min": _least_overlap(topics, enough=0),
            "topics_max": int(topics.sum(axis=1).max()),
        }
        spans = {term: self.scales[f"{term}_max"] - self.scales.get(f"{term}_min", 0) for term in _TERMS}
        self.dropped = [term for term, span in spans.items() if span == 0]

    def of_pairs(self, left: Rows, right: Rows) -> dict[str, Floats]:
        """The distance, and each term that is not dropped."""
        terms = {
            "crew": self._crew_term((self._crew[left] * self._crew[right]).sum(axis=1)),
            "votes": self._vote_term(self._chi_squared(left, right)),
            "topics": self._topic_term((self._topics[left] * self._topics[right]).sum(axis=1)),
        }
        distance = np.sqrt(sum(term**2 for term in terms.values()))
        return {"distance": distance} | {name: term for name, term in terms.items() if name not in self.dropped}

    def nearer_than(self, rows: slice, room: Floats) -> tuple[Rows, Rows]:
        """The pairs whose squared distance is below `room` (`rows` x every row from their first on), using it up."""
        first = rows.start
        topic_squares = self._topic_term(np.arange(self.scales["topics_max"] + 1)) ** 2
        crew_squares = self._crew_term(np.arange(self.scales["crew_max"] + 1)) ** 2
        for line, row in zip(room, range(first, rows.stop), strict=True):
            topics = self._topics.indices[self._topics.indptr[row] : self._topics.indptr[row + 1]]
            line -= (topic_squares + crew_squares[0]).take(self._has_topic[topics, first:].sum(axis=0, dtype=np.uint16))
        # Few pairs share people, so theirs is a correction to the term for sharing nobody.
        shared = (self._crew[rows] @ self._works)[:, first:].tocoo()
        room[shared.row, shared.col] += crew_squares[0] - crew_squares[shared.data.astype(np.intp)]

        least = self._affinity(rows)
        least -= 1
        least *= self._vote_term(np.array(2.0))
        down, across = np.divmod(np.flatnonzero(np.square(least, out=least) < room), room.shape[1])
        left, right = down + first, across + first
        nearer = self._vote_term(self._chi_squared(left, right)) ** 2 < room[down, across]
        return left[nearer], right[nearer]

    def _crew_term(self, people: Floats) -> Floats:
        least, most = np.log([self.scales["crew_min"], self.scales["crew_max"]])
        return (most - np.log(np.maximum(people, 1), dtype=float)) / (most - least or np.inf)

    def _topic_term(self, topics: Floats) -> Floats:
        least, most = self.scales["topics_min"], self.scales["topics_max"]
        return (most - topics.astype(float)) / (most - least or np.inf)

    def _vote_term(self, chi_squared: Floats) -> Floats:
        return chi_squared / (self.scales["votes_max"] or np.inf)

    def _affinity(self, rows: slice) -> Floats:
        return self._roots[rows] @ self._roots[rows.start :].T

    def _chi_squared(self, left: Rows, right: Rows) -> Floats:
        x, y = self._shares[left], self._shares[right]
        return ((x - y) ** 2 / np.maximum(x + y, np.finfo(float).tiny)).sum(axis=1)

    def _largest_chi_squared(self) -> float:
        largest = 0.0
        for rows in row_blocks(len(self._shares)) if self._shares.size else ():
            down, across = np.nonzero(self._affinity(rows) < np.sqrt(1 - largest / 2) + _NOISE)
            largest = self._chi_squared(down + rows.start, across + rows.start).max(initial=largest)
            if largest > 2 - _NOISE:
                break
        return float(largest) if largest > _NOISE else 0.0


def _least_overlap(sets: csr_array, enough: int) -> int:
    """The fewest members that two rows share. The search ends at `enough` or fewer."""
    least = sets.shape[1]
    for rows in row_blocks(sets.shape[0]):
        least = min(least, int((sets[rows] @ sets.T).toarray().min()))
        if least <= enough:
            break
    return least
