"""Members' "if you liked this" pairs, and the protocol that judges a title's neighbours by them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from engine.facts import Facts

_FEWEST_PAIRS = 3
_DISCOUNTS = 1 / np.log2(np.arange(2, 12))


@dataclass(frozen=True)
class Truth:
    """By rows of `Facts.titles`."""

    votes: sparse.csr_array
    """Both ways round, for the pairs of eligible titles in different franchises."""
    franchise: NDArray[np.int32]
    """Components of the relations other than character, other and adaptation."""
    eligible: NDArray[np.bool_]
    """The titles that have a histogram, which the paper's distance needs."""
    judged: NDArray[np.int32]
    """The titles with even ids and enough pairs."""

    def ndcg(self, row: int, ranking: NDArray[np.integer]) -> float:
        """NDCG@10 of what is left of a ranking without the ineligible and the title's own franchise."""
        top = ranking[self.eligible[ranking] & (self.franchise[ranking] != self.franchise[row])][: len(_DISCOUNTS)]
        wanted = self.votes.indices[self.votes.indptr[row] : self.votes.indptr[row + 1]]
        return float(np.isin(top, wanted) @ _DISCOUNTS[: len(top)] / _DISCOUNTS[: len(wanted)].sum())


def read_truth(path: Path, facts: Facts) -> Truth:
    """`path` is a CSV file with the columns anime_id, similar_id and votes."""
    shape = (len(facts.ids),) * 2
    links = facts.relations[~facts.relations["kind"].isin(["character", "other", "adaptation"])]
    related = sparse.coo_array((np.ones(len(links)), (links["title"], links["related"])), shape=shape)
    franchise = connected_components(related, directed=False)[1]
    eligible = facts.titles["histogram"].notna().to_numpy()
    pairs = pd.read_csv(path)
    pairs = pairs[pairs["anime_id"].isin(facts.ids[eligible]) & pairs["similar_id"].isin(facts.ids[eligible])]
    left, right = facts.rows_of(pairs["anime_id"]), facts.rows_of(pairs["similar_id"])
    apart = franchise[left] != franchise[right]
    votes = sparse.csr_array((pairs["votes"].to_numpy()[apart], (left[apart], right[apart])), shape=shape)
    votes = votes.maximum(votes.T)
    judged = np.flatnonzero((np.diff(votes.indptr) >= _FEWEST_PAIRS) & (facts.ids % 2 == 0))
    return Truth(votes, franchise, eligible, judged.astype(np.int32))


def mean_and_error(values: NDArray[np.float64]) -> str:
    return f"{values.mean():.3f} ± {values.std(ddof=1) / np.sqrt(len(values)):.3f}"
