"""The tree's centralities as other people's code computes them, normalised as in the paper."""

import uuid
from contextlib import suppress
from typing import Any

import numpy as np
import rustworkx

from cypher.graph import Graph
from engine.verify.distances import Floats, Rows

_ITERATIONS = 5_000
_GDS_THREADS = 4  # The most that its free edition allows.


def by_rustworkx(low: Rows, high: Rows, all_pairs: bool) -> dict[str, Floats]:
    """Without the eigenvector when power iteration does not settle.

    Its own betweenness and closeness search from every vertex, so they run only with `all_pairs`.
    """
    # Numbered breadth first, so that its search from every vertex finds neighbours close together in memory.
    layers = rustworkx.bfs_layers(_undirected(low, high), [int(np.bincount(np.r_[low, high]).argmax())])
    number = np.argsort(np.concatenate(layers))
    order = np.argsort(np.maximum(number[low], number[high]))
    tree = _undirected(number[low[order]], number[high[order]])
    measures: dict[str, Any] = {"degree": rustworkx.degree_centrality(tree)}
    if all_pairs:
        measures["betweenness"] = rustworkx.betweenness_centrality(tree)
        measures["closeness"] = rustworkx.closeness_centrality(tree)
    else:
        measures |= _from_descendants(tree)
    with suppress(rustworkx.FailedToConverge):
        measures["eigenvector"] = rustworkx.eigenvector_centrality(tree, max_iter=_ITERATIONS, tol=1e-14)
    return {name: np.array([values[vertex] for vertex in number.tolist()]) for name, values in measures.items()}


def _from_descendants(tree: rustworkx.PyGraph) -> dict[str, Floats]:
    """Betweenness and closeness, by counting the paths over each edge: one for each pair of vertices that it parts."""
    count = len(tree)
    rooted: rustworkx.PyDiGraph = rustworkx.PyDiGraph()
    rooted.extend_from_edge_list([(min(edge), max(edge)) for edge in tree.edge_list()])
    hops, crossings = np.zeros(count), np.zeros(count)
    to_everyone = 0
    for parent, child in rooted.edge_list():
        beyond = [child, *rustworkx.descendants(rooted, child)]
        rest = count - len(beyond)
        crossings[[parent, child]] += len(beyond) * rest
        # The edge lies on each vertex's way to all those on its other side.
        to_everyone += len(beyond)
        hops[beyond] += rest - len(beyond)
    # A path through a vertex uses two of its edges, and each of the paths that end there uses one.
    betweenness = (crossings - (count - 1)) / max((count - 1) * (count - 2), 1)
    return {"betweenness": betweenness, "closeness": (count - 1) / (hops + to_everyone)}


def _undirected(low: Rows, high: Rows) -> rustworkx.PyGraph:
    graph: rustworkx.PyGraph = rustworkx.PyGraph()
    graph.extend_from_edge_list(list(zip(low.tolist(), high.tolist(), strict=True)))
    return graph


def by_gds(graph: Graph, low: Rows, high: Rows, all_pairs: bool) -> dict[str, Floats] | None:
    """None when the server has no Graph Data Science."""
    if not graph.read("verify/has_gds")[0]["present"]:
        return None
    name = f"anigraph-verify-{uuid.uuid4()}"
    try:
        rows = graph.stream(
            "verify/gds_centralities",
            name=name,
            all_pairs=all_pairs,
            iterations=_safe_iterations(low, high),
            threads=_GDS_THREADS,
        )
        measures = {measure: np.array(scores) for measure, scores in rows}
    finally:
        graph.read("verify/gds_drop", name=name)
    # Its power iteration swings between a tree's two colours. In the eigenvector, each colour has half the square sum.
    layers = rustworkx.bfs_layers(_undirected(low, high), [0])
    for colour in (np.concatenate(layers[0::2]), np.concatenate(layers[1::2])):
        measures["eigenvector"][colour] /= np.sqrt(2) * np.linalg.norm(measures["eigenvector"][colour])
    others = len(measures["degree"]) - 1
    measures["degree"] /= others
    if all_pairs:
        measures["betweenness"] /= max(others * (others - 1) / 2, 1)
    return measures


def _safe_iterations(low: Rows, high: Rows) -> int:
    """GDS's values grow by the eigenvalue at each iteration, and all become 0 once their squares overflow."""
    degree = np.bincount(np.r_[low, high])
    eigenvalue_bound = np.sqrt(np.bincount(np.r_[low, high], degree[np.r_[high, low]]).max())
    return int(150 / np.log10(eigenvalue_bound + 1))
