"""A quick first pass over all pairs, which leaves the blend a few candidates for each title."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from engine.similar.content import Dense, unit_rows
from engine.similar.profiles import Profiles

_LEADS = 120
_OTHERS = 40
_KIN = 12
_MOST_CANDIDATES = 16_000
_SKETCH_AXES = 96
_BARRED = -1e4
_WEIGHTS = {
    **{"meaning": 1.0, "topics": 0.4, "taste": 0.8, "era": 0.3, "fame": 0.13},
    **{"crew": 2.5, "studio": 0.1, "watched": 0.16},
}


class Shortlister:
    """Scores pairs by one product of dense rows and one of sparse rows."""

    def __init__(self, profiles: Profiles) -> None:
        self._profiles = profiles
        fame = profiles.numbers["fame"]
        by_fame = np.argsort(-fame, kind="stable").astype(np.int32)
        offered = by_fame[profiles.offered[by_fame]]
        # Leads have places of their own, so that no large franchise fills a shortlist.
        pool = offered[:_MOST_CANDIDATES]
        self._pools = [(pool[profiles.leads[pool]], _LEADS), (pool[~profiles.leads[pool]], _OTHERS)]
        self._kin = _kin(profiles.franchise, offered)

        vectors = profiles.vectors | {"meaning": _sketch(profiles.vectors["meaning"]), "era": _era(profiles)}
        dense = np.hstack([np.float32(_WEIGHTS[name] ** 0.5) * rows for name, rows in vectors.items()])
        barred = np.float32(_BARRED) * profiles.adult
        self._dense = np.column_stack([dense, np.ones_like(fame), ~profiles.adult])
        dense_ends = np.column_stack([dense, _WEIGHTS["fame"] * fame, barred])

        members = sparse.csr_array((np.ones_like(fame), (np.arange(len(fame)), profiles.franchise)))
        watched = _WEIGHTS["watched"] * profiles.franchises_watched.strongest.sqrt()
        own = sparse.eye_array(members.shape[1], dtype=np.float32)
        sets = [_WEIGHTS[name] ** 0.5 * profiles.sets[name] for name in ("crew", "studio")]
        self._sparse = sparse.hstack([*sets, members @ (watched + _BARRED * own)], format="csr", dtype=np.float32)
        sparse_ends = sparse.hstack([*sets, members], format="csr", dtype=np.float32)
        self._ends = [(dense_ends[pool].T.copy(), sparse_ends[pool].T.tocsr()) for pool, _ in self._pools]

    def candidates(self, rows: NDArray[np.int32]) -> NDArray[np.int32]:
        """For each title, rows that it may have as neighbours, padded with -1."""
        found = []
        for (pool, wanted), (dense_ends, sparse_ends) in zip(self._pools, self._ends, strict=True):
            if most := min(wanted, len(pool)):
                scores = self._dense[rows] @ dense_ends
                shared = (self._sparse[rows] @ sparse_ends).tocoo()
                scores[shared.row, shared.col] += shared.data
                best = np.argpartition(scores, -most, axis=1)[:, -most:]
                found.append(np.where(np.take_along_axis(scores, best, axis=1) > _BARRED / 2, pool[best], -1))
        kin, adult = self._kin[self._profiles.franchise[rows]], self._profiles.adult
        found.append(np.where((kin == rows[:, None]) | (adult[kin] & ~adult[rows, None]), -1, kin))
        return np.hstack(found, dtype=np.int32)


def _kin(franchise: NDArray[np.int32], by_fame: NDArray[np.int32]) -> NDArray[np.int32]:
    """Each franchise's best-known titles, padded with -1."""
    rows = by_fame[np.argsort(franchise[by_fame], kind="stable")]
    place = np.arange(len(rows)) - np.searchsorted(franchise[rows], franchise[rows])
    kin = np.full((franchise.max() + 1, _KIN), -1, np.int32)
    kin[franchise[rows[place < _KIN]], place[place < _KIN]] = rows[place < _KIN]
    return kin


def _sketch(vectors: Dense) -> Dense:
    """The leading principal components."""
    return unit_rows(vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -_SKETCH_AXES:])


def _era(profiles: Profiles) -> Dense:
    """Rows whose cosine falls with the years between two titles."""
    bumps = np.exp(-(((profiles.numbers["year"][:, None] - np.arange(1960, 2050, 6)) / 8) ** 2))
    return unit_rows(np.nan_to_num(bumps))
