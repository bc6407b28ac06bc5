"""The paper's four centralities of an unweighted tree, and their total."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order
from scipy.sparse.linalg import eigsh


def centralities(low: NDArray[np.int64], high: NDArray[np.int64]) -> dict[str, NDArray[np.float64]]:
    """By property name, for the tree with these edges on the vertices 0 to `len(low)`.

    Betweenness and closeness take linear time, from the sizes of subtrees.

    >>> centralities(np.array([0, 1]), np.array([1, 2]))["betweenness"].tolist()
    [0.0, 1.0, 0.0]
    """
    count = len(low) + 1
    adjacency = csr_array((np.ones(2 * len(low)), (np.r_[low, high], np.r_[high, low])), shape=(count, count))
    order, parent = breadth_first_order(adjacency, 0)
    below = order[1:]

    size = np.ones(count)
    for vertex in below[::-1]:
        size[parent[vertex]] += size[vertex]
    # A step down brings the subtree one hop nearer, and everything else one hop farther.
    hops = np.full(count, size[below].sum())
    for vertex in below:
        hops[vertex] = hops[parent[vertex]] + count - 2 * size[vertex]
    # A vertex lies between the ordered pairs of others that are not in one and the same branch of it.
    in_one_branch = np.bincount(parent[below], size[below] ** 2, count) + (count - size) ** 2

    measures = {
        "degree": adjacency.sum(axis=1) / (count - 1),  # Equation 10.
        "eigenvector": _eigenvector(adjacency),  # Equation 13.
        "betweenness": ((count - 1) ** 2 - in_one_branch) / max((count - 1) * (count - 2), 1),  # Equation 15.
        "closeness": (count - 1) / hops,  # Equation 16.
    }
    return measures | {"centrality": np.linalg.norm(list(measures.values()), axis=0)}


def _eigenvector(adjacency: csr_array) -> NDArray[np.float64]:
    """Of length 1. Lanczos' method, because plain power iteration oscillates on a tree, which is bipartite."""
    _, vectors = eigsh(adjacency, k=1, which="LA", v0=np.ones(adjacency.shape[0]))
    # Beyond these digits lies the solver's noise, which would break ties at random.
    return np.abs(vectors[:, 0]).round(14)
