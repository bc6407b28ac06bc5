"""DBSCAN, with its radius from the k-distance curve."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.cluster import DBSCAN
from sklearn.neighbors import NearestNeighbors

from engine.clusters.elbow import elbow

OUTLIER = -1
K_DISTANCE = 10
_CURVE_POINTS = 201
_A_BLOCK = 500


def dbscan(points: NDArray[np.float32], eps: float | None, min_points: int) -> tuple[NDArray[np.intp], dict[str, Any]]:
    """Each point's cluster or `OUTLIER`, and the figures of the fit. `min_points` counts the point itself."""
    index = NearestNeighbors(algorithm="brute").fit(points)
    distances, nearest = index.kneighbors(points, min(max(K_DISTANCE + 1, min_points), len(points)))
    curve = np.quantile(distances[:, : K_DISTANCE + 1][:, -1], np.linspace(0, 1, _CURVE_POINTS))
    eps = eps or max(float(curve[elbow(curve)]), 1e-6)
    starts, places = np.nonzero(distances <= eps)
    core = np.bincount(starts, minlength=len(points)) >= min_points
    links = [(starts, nearest[starts, places])]
    # All pairs within the radius would fill the memory. The nearest few settle which points are cores, and any
    # link that still joins two clusters has an end outside the largest: one such link for each pair is enough.
    between_cores = core[starts] & core[links[0][1]]
    part = connected_components(_graph([(starts[between_cores], links[0][1][between_cores])], len(points)))[1]
    apart = np.flatnonzero(core & (part != np.bincount(part).argmax()))
    for first in range(0, len(apart), _A_BLOCK):
        block = apart[first : first + _A_BLOCK]
        for point, near in zip(block, index.radius_neighbors(points[block], eps, return_distance=False), strict=True):
            ends = near[np.unique(part[near], return_index=True)[1]]
            links.append((np.full(len(ends), point), ends))
    labels = DBSCAN(1.5, min_samples=min_points, metric="precomputed").fit_predict(_graph(links, len(points)))
    return labels, {"eps": eps, "min_points": min_points, "k_distances": curve.tolist()}


def _graph(links: list[tuple[NDArray[np.intp], NDArray[np.intp]]], points: int) -> sparse.csr_array:
    """Holds 1 for each link, both ways, and on the diagonal."""
    starts, ends = (np.concatenate(side) for side in zip(*links, strict=True))
    one_way = sparse.csr_array((np.ones(len(starts)), (starts, ends)), shape=(points, points))
    return (one_way + one_way.T + sparse.eye_array(points)).sign().tocsr()
