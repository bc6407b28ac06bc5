"""What titles are about, as rows of length 1 whose dot products are cosines. A row of zeros is unknown."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import linalg, sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from engine.tree.signals import memberships

Dense = NDArray[np.float32]
Rows = TypeVar("Rows", Dense, sparse.csr_array)

_TASTE_AXES = 64
_FEWEST_FOR_TASTE = 500


def unit_rows(rows: Rows) -> Rows:
    return normalize(rows).astype(np.float32) if min(rows.shape) else rows.astype(np.float32)


def by_rarity(links: pd.DataFrame, column: str, titles: int) -> sparse.csr_array:
    """Titles x the values of `column`, each weighted by its inverse document frequency."""
    members = memberships(links, column, titles)
    rarity = np.log((1 + titles) / np.maximum(members.sum(axis=0), 1))
    return unit_rows(sparse.csr_array(members * rarity))


def wording(texts: Sequence[str]) -> sparse.csr_array:
    """TF-IDF, which catches the rare word (shogi, vampire) that a sentence's meaning blurs."""
    vectorizer = TfidfVectorizer(stop_words="english", sublinear_tf=True, min_df=2, dtype=np.float32)
    try:
        return sparse.csr_array(vectorizer.fit_transform(texts))
    except ValueError:  # No word occurs twice.
        return sparse.csr_array((len(texts), 0), dtype=np.float32)


def centred(vectors: Dense) -> Dense:
    """Take away what all synopses have in common."""
    known = vectors.any(axis=1)
    return unit_rows(vectors - np.outer(known, vectors.sum(axis=0) / max(int(known.sum()), 1)))


def with_franchise(rows: Rows, franchise: NDArray[np.int32], weight: Dense, share: float) -> Rows:
    """Add to each row a share of its franchise's weighted mean: "The second season of X" says little by itself."""
    members = sparse.csr_array((weight, (franchise, np.arange(len(franchise)))))
    return unit_rows(rows + share * unit_rows(members @ rows)[franchise])


def taste_space(content: Dense, together: sparse.csr_array) -> Dense:
    """Project content onto the axes along which titles that are watched `together` agree.

    These are the leading solutions of X' A X v = r (X' D X + ridge) v, for content X, the links A and their sums D.
    A title needs no votes of its own to have a place here.
    """
    degree = together.sum(axis=1)
    linked = np.flatnonzero(degree > 0)
    if len(linked) < _FEWEST_FOR_TASTE:
        return np.zeros((len(content), 0), np.float32)
    links, degree = together[linked][:, linked], degree[linked] / degree[linked].sum()
    mean = np.average(content[linked], axis=0, weights=degree).astype(np.float32)
    sample = (content[linked] - mean).astype(np.float64)
    spread = sample.T @ (degree[:, None] * sample)
    spread[np.diag_indices_from(spread)] += spread.diagonal().mean() + 1e-9
    agreement, axes = linalg.eigh(sample.T @ (links @ sample) / links.sum(), spread)
    projection = (axes * np.sqrt(agreement.clip(min=0)))[:, -_TASTE_AXES:].astype(np.float32)
    return unit_rows(content @ projection - mean @ projection)
