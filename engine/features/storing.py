"""Stores a method's vectors on the titles' `Features` nodes."""

import numpy as np
from numpy.typing import NDArray

from cypher.graph import Transaction

_A_STATEMENT = 2000


def store_vectors(transaction: Transaction, name: str, ids: NDArray[np.int64], vectors: NDArray[np.floating]) -> None:
    """Give the property `name` to exactly these titles.

    Vectors of two fits cannot be compared, so they change in one transaction, with whatever else belongs to the fit.
    """
    transaction.run("features/remove", name=name, ids=ids.tolist())
    # Neo4j refuses the cosine of a vector of zeros.
    vectors = np.where(vectors.any(axis=1, keepdims=True), vectors, 1e-9)
    for first in range(0, len(ids), _A_STATEMENT):
        batch = slice(first, first + _A_STATEMENT)
        transaction.run("features/write", name=name, ids=ids[batch].tolist(), vectors=vectors[batch].tolist())
