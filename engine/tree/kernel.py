"""The paper's distance and its exact minimum spanning tree, with no n x n matrix.

Equation numbers are those of "A Minimum Spanning Tree Representation of Anime Similarities".
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.tree.signals import Signals

TERMS = ("crew", "votes", "topics")
_BLOCK = 256
_ROUNDING = 1e-12
_compiled = njit(cache=True, nogil=True, error_model="numpy")

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Rows = NDArray[np.int64]
Compact = NDArray[np.uint32]
"""Unsigned, so that compiled indexing needs no test for a negative index."""


@dataclass(frozen=True)
class Scales:
    """Equation 7, over all pairs including a title with itself. So the least chi-squared is 0."""

    crew_min: int
    """In people, and at least 1: the crew term is ln(max(shared people, 1))."""
    crew_max: int
    votes_max: float
    topics_min: int
    topics_max: int

    @property
    def dropped(self) -> list[str]:
        """The terms that are the same for every pair. They count as 0."""
        spans = (self.crew_max - self.crew_min, self.votes_max, self.topics_max - self.topics_min)
        return [term for term, span in zip(TERMS, spans, strict=True) if not span]

    @property
    def crew_terms(self) -> Floats:
        """The term for each number of shared people (equations 1, 6 and 8)."""
        return _reversed_scale(np.log(np.maximum(np.arange(self.crew_max + 1), 1)), self.crew_min)

    @property
    def topic_terms(self) -> Floats:
        """The term for each number of shared topics (equations 5, 6 and 8)."""
        return _reversed_scale(np.arange(self.topics_max + 1.0), self.topics_min)

    @property
    def vote_weight(self) -> float:
        return 1 / self.votes_max if self.votes_max else 0.0


@dataclass(frozen=True)
class Tree:
    """Edges between rows of the signals, with `low` < `high`, sorted by both."""

    low: Rows
    high: Rows
    distance: Floats
    terms: Floats
    """One column for each of `TERMS`."""


def measure_scales(signals: Signals) -> Scales:
    crew_sizes, topic_sizes = np.diff(signals.crew.indptr), np.diff(signals.topics.indptr)
    largest = _largest_chi_squared(signals.shares)
    return Scales(
        crew_min=_fewest_shared(signals.crew, floor=1),
        crew_max=max(int(crew_sizes.max()), 1),
        votes_max=largest if largest > _ROUNDING else 0.0,
        topics_min=_fewest_shared(signals.topics, floor=0),
        topics_max=int(topic_sizes.max()),
    )


def distances_from(signals: Signals, scales: Scales, row: int) -> Floats:
    """The distance from one title to every title, itself included."""
    others = np.arange(len(signals))
    people, topics = _shared_with(signals.crew, row), _shared_with(signals.topics, row)
    return _measure(signals, scales, np.full_like(others, row), others, people, topics)[0]


def spanning_tree(signals: Signals, scales: Scales) -> Tree:
    """The one minimum tree under the order (distance, smaller row, larger row), as Kruskal's algorithm gives it."""
    topics = signals.topics.tocoo()
    topic_bits = np.zeros((topics.shape[1] // 32 + 1, len(signals)), np.uint32)
    np.bitwise_or.at(topic_bits, (topics.col // 32, topics.row), np.uint32(1) << (topics.col % 32).astype(np.uint32))
    parent = _prim(
        *_lists(signals.crew),
        *_lists(signals.crew.tocsc()),
        *_lists(signals.topics),
        topic_bits,
        signals.shares,
        np.array(signals.shares.T, np.float32, order="C"),
        scales.crew_terms,
        scales.topic_terms,
        scales.vote_weight,
    )
    ends = np.sort([parent[1:], np.arange(1, len(signals))], axis=0)
    low, high = np.ascontiguousarray(ends[:, np.lexsort(ends[::-1])])
    people, themes = (sets[low].multiply(sets[high]).sum(axis=1) for sets in (signals.crew, signals.topics))
    return Tree(low, high, *_measure(signals, scales, low, high, people, themes))


def _lists(sets: csr_array) -> tuple[Compact, Compact]:
    return sets.indptr.astype(np.uint32), sets.indices.astype(np.uint32)


def _reversed_scale(values: Floats, least: int) -> Floats:
    span = values[-1] - values[least]
    return 1 - (values - values[least]) / span if span else np.zeros_like(values)


def _shared_with(sets: csr_array, row: int) -> Rows:
    members = np.zeros(sets.shape[1], sets.dtype)
    members[sets.indices[sets.indptr[row] : sets.indptr[row + 1]]] = 1
    return sets @ members


def _fewest_shared(sets: csr_array, floor: int) -> int:
    """No pair shares less than what all titles have, and the smallest sets nearly always reach that at once."""
    floor = max(floor, int(np.count_nonzero(sets.sum(axis=0) == sets.shape[0])))
    fewest = sets.shape[1]
    for row in np.argsort(np.diff(sets.indptr)):
        fewest = min(fewest, int(_shared_with(sets, row).min()))
        if fewest <= floor:
            return floor
    return fewest


def _measure(
    signals: Signals, scales: Scales, left: Rows, right: Rows, people: Rows, topics: Rows
) -> tuple[Floats, Floats]:
    votes = _chi_squared_of_pairs(signals.shares, left, right) * scales.vote_weight
    terms = (scales.crew_terms[people], votes, scales.topic_terms[topics])
    return _length.py_func(*terms), np.column_stack(terms)


def _largest_chi_squared(shares: Floats) -> float:
    """The root of chi-squared is a metric, so two titles near the mean histogram cannot be the farthest pair."""
    rows = np.arange(len(shares))
    with_mean = np.vstack([shares, shares.mean(axis=0)])
    radius = np.sqrt(_chi_squared_of_pairs(with_mean, rows, np.full_like(rows, len(shares))))
    order = np.argsort(-radius)
    shares, radius = shares[order], radius[order]
    largest = 0.0
    for row in rows:
        rivals = rows[row + 1 : np.count_nonzero(radius + radius[row] + _ROUNDING > np.sqrt(largest))]
        if len(rivals) == 0 or largest >= 2:  # Two histograms with no bin in common give 2, the most there is.
            break
        largest = max(largest, _chi_squared_of_pairs(shares, np.full_like(rivals, row), rivals).max())
    return min(float(largest), 2.0)


@_compiled
def _chi_squared(shares: Floats, left: int, right: int) -> float:
    """Equation 4, where 0/0 is 0."""
    total = 0.0
    for column in range(shares.shape[1]):
        x, y = shares[left, column], shares[right, column]
        if x + y > 0:
            total += (x - y) * (x - y) / (x + y)
    return total


@_compiled
def _chi_squared_of_pairs(shares: Floats, left: Rows, right: Rows) -> Floats:
    result = np.empty(len(left))
    for pair in range(len(left)):
        result[pair] = _chi_squared(shares, left[pair], right[pair])
    return result


@_compiled
def _length(crew: Any, votes: Any, topics: Any) -> Any:
    """Equation 9, of numbers or of arrays."""
    return np.sqrt(crew * crew + votes * votes + topics * topics)


@_compiled
def _precedes(a: int, b: int, best: Floats, parent: Rows) -> bool:
    """Whether title a's shortest edge into the tree comes before title b's."""
    if best[a] != best[b]:
        return best[a] < best[b]
    low_a, low_b = min(a, parent[a]), min(b, parent[b])
    return low_a < low_b or (low_a == low_b and max(a, parent[a]) < max(b, parent[b]))


@_compiled
def _prim(
    crew_start: Compact,
    crew: Compact,
    works_start: Compact,
    works: Compact,
    topics_start: Compact,
    topics: Compact,
    topic_bits: Compact,
    shares: Floats,
    rough_shares: Singles,
    crew_terms: Floats,
    topic_terms: Floats,
    vote_weight: float,
) -> Rows:
    """Each title's parent in the tree grown from row 0. Uses up `works`, `topic_bits` and `rough_shares`.

    Titles outside the tree fill the first `outside` slots of the per-slot arrays. When a title joins, a vectorised
    sweep in single precision finds the few slots that it might be nearer to. Only those are measured exactly.
    """
    count = len(shares)
    best, parent = np.full(count, np.inf), np.zeros(count, np.int64)
    title_at, slot_of = np.arange(count), np.empty(count, np.uint32)
    works_end = works_start[1:].copy()
    for title in range(count):
        slot_of[title] = title

    # By slot. `limit` is the best squared distance, widened by more than single precision can err.
    limit = np.full(count, np.inf, np.float32)
    people = np.zeros(count, np.uint32)
    slack = 4e-6 * (1 + np.sqrt(vote_weight))
    rough_crew_terms = crew_terms.astype(np.float32)
    rough_weight = np.float32(vote_weight)
    topic_start = np.float32(topic_terms[0])
    topic_step = np.float32((topic_terms[-1] - topic_terms[0]) / max(len(topic_terms) - 1, 1))

    # By block of slots: the title with the first edge, and the sweep's working space.
    leader = np.empty(count // _BLOCK + 1, np.int64)
    for block in range(len(leader)):
        leader[block] = block * _BLOCK
    common, chi = np.empty(_BLOCK, np.int32), np.empty(_BLOCK, np.float32)
    near = np.zeros(_BLOCK, np.uint8)
    near_by_eights = near.view(np.uint64)

    joined = title_at[0]
    for outside in range(count - 1, 0, -1):
        # The last slot's title takes the place of the one that joined.
        freed: Any = np.int64(slot_of[joined])
        moved = title_at[outside]
        title_at[freed], slot_of[moved], limit[freed] = moved, freed, limit[outside]
        for word in range(len(topic_bits)):
            topic_bits[word, freed] = topic_bits[word, outside]
        for column in range(len(rough_shares)):
            rough_shares[column, freed] = rough_shares[column, outside]
        for block in (freed // _BLOCK, outside // _BLOCK):
            leader[block] = title_at[block * _BLOCK]
            for slot in range(block * _BLOCK + 1, min((block + 1) * _BLOCK, outside)):
                if _precedes(title_at[slot], leader[block], best, parent):
                    leader[block] = title_at[slot]

        # Count shared people through their works, from which the joined title is struck.
        for credit in range(crew_start[joined], crew_start[joined + 1]):
            person = crew[credit]
            theirs = works[works_start[person] : works_end[person]]
            place = 0
            while theirs[place] != joined:
                place += 1
            theirs[place] = theirs[-1]
            works_end[person] -= 1
            for work in range(len(theirs) - 1):
                people[slot_of[theirs[work]]] += np.uint32(1)

        following = leader[0]
        for block in range((outside - 1) // _BLOCK + 1):
            first = block * _BLOCK
            size = min(_BLOCK, outside - first)
            for k in range(_BLOCK):
                common[k], chi[k], near[k] = 0, 0, 0
            for listed in range(topics_start[joined], topics_start[joined + 1]):
                bits, bit = topic_bits[topics[listed] // 32, first:], np.uint32(1 << (topics[listed] % 32))
                for k in range(size):
                    common[k] += np.uint32(bits[k] & bit) != 0
            for column in range(len(rough_shares)):
                x, ys = np.float32(max(shares[joined, column], 1e-15)), rough_shares[column, first:]
                for k in range(size):
                    chi[k] += (x - ys[k]) * (x - ys[k]) / (x + ys[k])
            block_people, block_limit = people[first:], limit[first:]
            for k in range(size):
                c = rough_crew_terms[block_people[k]]
                v, t = chi[k] * rough_weight, topic_start + topic_step * np.float32(common[k])
                near[k] = c * c + v * v + t * t <= block_limit[k]

            for eight in range(_BLOCK // 8):
                if near_by_eights[eight] == 0:
                    continue
                for k in range(8 * eight, 8 * eight + 8):
                    if not near[k]:
                        continue
                    title = title_at[first + k]
                    votes = _chi_squared(shares, joined, title) * vote_weight
                    distance = _length(crew_terms[block_people[k]], votes, topic_terms[common[k]])
                    if distance < best[title] or (distance == best[title] and joined < parent[title]):
                        best[title], parent[title] = distance, joined
                        block_limit[k] = distance * distance + slack
                        if _precedes(title, leader[block], best, parent):
                            leader[block] = title
            for k in range(size):
                block_people[k] = 0
            if _precedes(leader[block], following, best, parent):
                following = leader[block]
        joined = following
    return parent
