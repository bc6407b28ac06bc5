"""Compares the stored tree with what the facts say that it should be."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from cypher.graph import Graph
from cypher.reporter import SILENT, Reporter
from engine.verify.distances import Distances, Floats, Rows
from engine.verify.libraries import by_gds, by_rustworkx
from engine.verify.minimality import find_shortcut
from engine.verify.stored import Stored, read_stored

_MEASURES = ("degree", "eigenvector", "betweenness", "closeness")
_TOLERANCE = 1e-10
_MOST_TITLES_FOR_ALL_PAIRS = 5_000
_POWER_ITERATION_TOLERANCE = 1e-4


@dataclass(frozen=True)
class Check:
    check: str
    result: Literal["ok", "failed", "skipped"]
    detail: str


def verify(graph: Graph, reporter: Reporter = SILENT, with_gds: bool = True, thorough: bool = False) -> list[Check]:
    """Every check in turn. When the edges are not a spanning tree, that check is the only one."""
    with reporter.task("Reading the graph"):
        stored = read_stored(graph)
    shape = _judge(
        "spanning tree", _shape_faults(stored), f"{len(stored.edges):,} edges join {len(stored.ids):,} titles"
    )
    if shape.result == "failed":
        return [shape]
    low, high = (np.searchsorted(stored.ids, [edge[end] for edge in stored.edges]) for end in (0, 1))
    all_pairs = thorough or len(stored.ids) <= _MOST_TITLES_FOR_ALL_PAIRS

    with reporter.task("Checking every pair and every centrality"), ThreadPoolExecutor(1) as pool:
        from_gds = pool.submit(by_gds, graph, low, high, all_pairs) if with_gds else None
        distances = Distances(stored.crew, stored.topics, stored.shares)
        edges = distances.of_pairs(low, high)
        length, pairs = float(edges["distance"].sum()), len(low) * (len(low) + 1) // 2
        record = distances.scales | {"dropped": distances.dropped, "length": length}
        return [
            shape,
            _judge("normalisation", _record_faults(stored, record), "the scales and vote shares follow from the facts"),
            _judge("distances", _edge_faults(stored, edges), f"total length {length:.6f}"),
            _judge("minimal", _shortcuts(stored, low, high, edges["distance"]), f"no shortcut among {pairs:,} pairs"),
            _judge(
                "centralities", _centrality_faults(stored, low, high), "the eigenvector equation and the totals hold"
            ),
            _compare("rustworkx", stored, by_rustworkx(low, high, all_pairs), low, high),
            _compare("GDS", stored, from_gds.result(), low, high) if from_gds else Check("GDS", "skipped", "as asked"),
        ]


def _judge(name: str, faults: Iterator[str], otherwise: str) -> Check:
    first, more = next(faults, None), sum(1 for _ in faults)
    if first is None:
        return Check(name, "ok", otherwise)
    return Check(name, "failed", first + (f" (and {more:,} more)" if more else ""))


def _agrees(found: Any, expected: Any, tolerance: float = _TOLERANCE) -> bool:
    if isinstance(expected, list):
        return isinstance(found, list) and len(found) == len(expected) and all(map(_agrees, found, expected))
    if isinstance(expected, int | float):
        return type(found) in (int, float) and abs(found - expected) <= tolerance * max(abs(expected), 1)
    return found == expected


def _mismatch(where: str, name: str, found: Any, expected: Any) -> str:
    has = f"no {name}" if found is None else f"{name} {found!r}"
    return f"{where} has {has}, and should have {'none' if expected is None else expected}"


def _shape_faults(stored: Stored) -> Iterator[str]:
    row_of = {title: row for row, title in enumerate(stored.ids)}
    ends = []
    for start, end, _ in stored.edges:
        if start not in row_of or end not in row_of:
            yield f"the edge {start} -> {end} touches a node that does not belong in the tree"
            continue
        ends.append((row_of[start], row_of[end]))
        if start >= end:
            yield f"the edge {start} -> {end} does not run from the smaller id"
    if not ends or len(stored.edges) != len(row_of) - 1:
        yield f"{len(stored.edges):,} edges cannot be a tree of {len(row_of):,} titles"
        return
    links = coo_array((np.ones(len(ends)), tuple(np.array(ends).T)), shape=(len(row_of), len(row_of)))
    parts, part_of = connected_components(links, directed=False)
    if parts > 1:
        yield f"no path joins the titles {stored.ids[0]} and {stored.ids[np.argmax(part_of != part_of[0])]}"


def _record_faults(stored: Stored, record: dict[str, Any]) -> Iterator[str]:
    for name, expected in record.items():
        if not _agrees(stored.record.get(name), expected):
            yield _mismatch("the Build node", name, stored.record.get(name), expected)
    for title, properties, shares in zip(stored.ids, stored.properties, stored.shares.tolist(), strict=True):
        if not _agrees(properties["vote_shares"], shares or None):
            yield f"the title {title} has vote_shares that are not those of its votes"


def _edge_faults(stored: Stored, expected: dict[str, Floats]) -> Iterator[str]:
    columns = {name: values.tolist() for name, values in expected.items()}
    for place, (start, end, properties) in enumerate(stored.edges):
        for name in columns | properties:
            right = columns[name][place] if name in columns else None
            if not _agrees(properties.get(name), right):
                yield _mismatch(f"the edge {start} -> {end}", name, properties.get(name), right)


def _shortcuts(stored: Stored, low: Rows, high: Rows, lengths: Floats) -> Iterator[str]:
    if pair := find_shortcut(stored, low, high, lengths):
        one, other = (stored.ids[row] for row in sorted(pair))
        yield f"the titles {one} and {other} are nearer than the longest edge on the path between them"


def _column(stored: Stored, name: str) -> Floats:
    return np.array(
        [value if type(value := each[name]) in (int, float) else np.nan for each in stored.properties], float
    )


def _eigenvalue(vector: Floats, low: Rows, high: Rows) -> float:
    return float(2 * vector[low] @ vector[high] / (vector @ vector or np.inf))


def _centrality_faults(stored: Stored, low: Rows, high: Rows) -> Iterator[str]:
    for title, properties in stored.outsiders.items():
        yield from (
            f"the title {title} is outside the tree, but has {name}"
            for name in properties
            if properties[name] is not None
        )
    totals = np.sqrt(sum(_column(stored, name) ** 2 for name in _MEASURES))
    yield from _differences(stored, "centrality", totals, _TOLERANCE)
    # A connected graph has one eigenvector of length 1 with no negative entry, and it is the leading one.
    vector = _column(stored, "eigenvector")
    around = np.bincount(low, vector[high], len(vector)) + np.bincount(high, vector[low], len(vector))
    error = np.abs(around - _eigenvalue(vector, low, high) * vector).max()
    if not (error <= _TOLERANCE and vector.min() >= 0 and _agrees(float(vector @ vector), 1)):
        yield "the eigenvector values are not the tree's leading eigenvector, of length 1"


def _differences(stored: Stored, name: str, expected: Floats, tolerance: float) -> Iterator[str]:
    for row in np.flatnonzero(~(np.abs(_column(stored, name) - expected) <= tolerance)):
        yield _mismatch(f"the title {stored.ids[row]}", name, stored.properties[row][name], float(expected[row]))


def _compare(library: str, stored: Stored, theirs: dict[str, Floats] | None, low: Rows, high: Rows) -> Check:
    if theirs is None:
        return Check(library, "skipped", "the server does not have it")
    tolerances = dict.fromkeys(_MEASURES, _TOLERANCE) | {"eigenvector": _POWER_ITERATION_TOLERANCE}
    faults = {name: list(_differences(stored, name, values, tolerances[name])) for name, values in theirs.items()}
    # With two hubs of nearly equal weight, power iteration stops short, and so at an eigenvalue that is no higher.
    if faults.get("eigenvector"):
        reached = _eigenvalue(theirs["eigenvector"], low, high)
        if _eigenvalue(_column(stored, "eigenvector"), low, high) >= reached:
            del faults["eigenvector"]
    agreed = "agrees on " + ", ".join(name for name in _MEASURES if name in faults)
    if "eigenvector" not in faults:
        agreed += "; its eigenvector did not settle"
    return _judge(library, (fault for each in faults.values() for fault in each), agreed)
