"""Places a tree in the plane: a radial drawing without crossings, relaxed by springs and repulsion."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import fft, sparse
from scipy.sparse.csgraph import breadth_first_order
from scipy.sparse.linalg import splu
from scipy.spatial import KDTree

Points = NDArray[np.float64]
Indexes = NDArray[np.intp]

_ROUNDS = 160
_GRID = 256
_NEAR = 8


def hang_from_centre(count: int, edges: Indexes) -> tuple[Indexes, Indexes, Indexes]:
    """The nodes in breadth-first order from the tree's centroid, each one's parent (-1 for it), and subtree sizes."""
    links = sparse.csr_array((np.ones(len(edges)), tuple(edges.T)), shape=(count, count))
    root = 0
    for _ in range(2):
        order, parent = breadth_first_order(links, root, directed=False)
        if len(order) != count or len(edges) != count - 1:
            raise ValueError("The edges are not a spanning tree.")
        parent[root] = -1
        size = np.ones(count, np.intp)
        for node in order[:0:-1]:
            size[parent[node]] += size[node]
        root = int(np.where(2 * size > count, size, count + 1).argmin())
    return order, parent, size


def lay_out(order: Indexes, parent: Indexes, size: Indexes) -> Points:
    """A point for each node, within the unit disc. The same tree always gets the same points."""
    count = len(order)
    if count == 1:
        return np.zeros((1, 2))
    points = _radial(order, parent, size)
    child = order[1:]
    # Limbs are stiffer than twigs, since they carry more; a hub's leaves need a wider ring.
    degree = np.bincount(parent[child], minlength=count)
    stiffness = np.sqrt(size[child] / (1 + degree[parent[child]] / 4))
    stiffness *= np.clip(np.sqrt(count) / 10, 1.5, 6)  # A small tree is spread out, to make room for every label.
    springs = sparse.csr_array((stiffness, (child, parent[child])), shape=(count, count))
    springs = springs + springs.T
    laplacian = sparse.diags_array(springs.sum(axis=1)) - springs
    # Springs and gravity are solved exactly at each step, which on a tree takes linear time.
    gravity, inertia = 1.0, 3.0
    solve = splu(sparse.csc_matrix(laplacian + (gravity + inertia) * sparse.eye_array(count))).solve
    for _ in range(_ROUNDS):
        points = solve(inertia * points + _repulsion(points))
    points -= (points.max(axis=0) + points.min(axis=0)) / 2
    return points / np.hypot(*points.T).max()


def _radial(order: Indexes, parent: Indexes, size: Indexes) -> Points:
    """Each subtree takes a wedge as wide as its share of the nodes, and each depth a ring as large."""
    count = len(order)
    start, free, depth = np.zeros(count), np.zeros(count), np.zeros(count, np.intp)
    for node in order[1:]:
        above = parent[node]
        start[node], depth[node] = free[above], depth[above] + 1
        free[node] = start[node] + 0.5
        free[above] += size[node]
    angle = 2 * np.pi * (start + size / 2) / count
    radius = np.sqrt(np.cumsum(np.bincount(depth)) - 1)[depth]
    # The jitter parts nodes that symmetry would keep in a line.
    return radius[:, None] * np.c_[np.cos(angle), np.sin(angle)] + np.random.default_rng(0).normal(0, 0.05, (count, 2))


def _repulsion(points: Points) -> Points:
    """Every pair repels as 1 / distance: from afar through a grid and an FFT, and near by directly."""
    low = points.min(axis=0)
    side = int(min(_GRID, 4 * np.sqrt(len(points)) + 4))
    cell = np.ptp(points, axis=0).max() / (side - 1.001)
    corner, fraction = np.divmod((points - low) / cell, 1)
    shares = [
        (
            (corner[:, 0].astype(int) + i) * side + corner[:, 1].astype(int) + j,
            np.abs(1 - i - fraction[:, 0]) * np.abs(1 - j - fraction[:, 1]),
        )
        for i in (0, 1)
        for j in (0, 1)
    ]
    mass = sum(np.bincount(place, share, side * side) for place, share in shares)
    field = fft.ifft2(fft.fft2(np.reshape(mass, (side, side)).astype(np.float32), (2 * side, 2 * side)) * _kernel(side))
    far = sum(field[:side, :side].ravel()[place] * share for place, share in shares) / cell
    _, near = KDTree(points).query(points, range(2, min(_NEAR + 1, len(points)) + 1))
    apart = points[:, None] - points[near]
    squared = (apart**2).sum(axis=2, keepdims=True)
    missed = 1 / (squared + 0.05) - 1 / (squared + cell**2 + 0.05)
    return np.c_[np.real(far), np.imag(far)] + (apart * missed).sum(axis=1)


@cache
def _kernel(side: int) -> NDArray[np.complex64]:
    """The transform of one node's push, as x + iy, softened within a cell."""
    steps = fft.fftfreq(2 * side, 1 / (2 * side))
    offset = steps[:, None] + 1j * steps
    return fft.fft2(offset / (np.abs(offset) ** 2 + 1)).astype(np.complex64)
