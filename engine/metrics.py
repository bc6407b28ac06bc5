"""How good a ranking is."""

import numpy as np
from numpy.typing import ArrayLike

CUT = 10
_DISCOUNTS = 1 / np.log2(np.arange(CUT) + 2)


def ndcg(is_hit: ArrayLike, hits: int) -> float:
    """NDCG@10 of a ranking, given which of its places are hits and how many hits there were to find.

    >>> round(ndcg([False, True], 1), 3)
    0.631
    """
    found = np.asarray(is_hit, float)[:CUT]
    return float(found @ _DISCOUNTS[: len(found)] / _DISCOUNTS[:hits].sum())


def recall(is_hit: ArrayLike, hits: int) -> float:
    """The share of the hits that the first ten places hold."""
    return float(np.asarray(is_hit, float)[:CUT].sum() / hits)


def mean_and_error(values: ArrayLike) -> tuple[float, float]:
    """The mean, and its standard error."""
    sample = np.asarray(values, float)
    return float(sample.mean()), float(sample.std(ddof=1) / np.sqrt(len(sample))) if len(sample) > 1 else 0.0
