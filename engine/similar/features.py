"""What the blend sees of a pair. No feature grows with the catalogue, and an unknown one is 0 beside a flag."""

from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from engine.similar.content import Dense
from engine.similar.profiles import Profiles

SIGNALS = {
    "co_watching": ("titles_partial", "franchises_partial"),
    "crew": ("crew",),
    "topics": ("topics", "demographic"),
    "studio": ("studio",),
    "synopsis": ("meaning", "words"),
}
"""The features behind each signal that an edge can name."""
_WELL_KNOWN = -1.3
_DESCRIBED = {"fame": 0, "behind_franchise": 0, "score": 7, "series": 0.5}
"""The numbers that are given for each title of a pair, not only as a gap, with the value that stands for unknown."""


def pair_features(profiles: Profiles, rows: NDArray[np.int32], ends: NDArray[np.int32]) -> dict[str, Dense]:
    """Each feature of `rows[i]` with `ends[i, j]`, in an array that broadcasts to the shape of `ends`."""
    starts, ends = rows[:, None], ends.clip(min=0)
    features: dict[str, NDArray[Any]] = {}
    for name, vectors in profiles.vectors.items():
        known = profiles.known[name]
        features[name] = _dense_dots(vectors, rows, ends)
        features[f"{name}_known"] = known[starts] & known[ends]
    for name, sets in profiles.sets.items():
        known = profiles.known[name]
        features[name] = np.sqrt(_sparse_dots(sets.indptr, sets.indices, sets.data, sets.shape[1], rows, ends))
        features[f"{name}_known"] = known[starts] & known[ends]
    for name, codes in profiles.kinds.items():
        both = (codes[starts] >= 0) & (codes[ends] >= 0)
        features[f"same_{name}"] = both * np.where(codes[starts] == codes[ends], 1, -1)
    for name, values in profiles.numbers.items():
        gap = np.abs(values[starts] - values[ends])
        features[f"{name}_gap"] = np.log1p(np.nan_to_num(gap))
        if name not in ("fame", "behind_franchise"):
            features[f"{name}_known"] = ~np.isnan(gap)
    for name, usual in _DESCRIBED.items():
        values = np.nan_to_num(profiles.numbers[name] - usual)
        features[f"start_{name}"], features[f"end_{name}"] = values[starts], values[ends]
    # Without a ceiling, the few titles that everyone has seen are neighbours of everything.
    features["end_fame"] = features["end_fame"].clip(max=_WELL_KNOWN)
    features["start_leads"], features["end_leads"] = profiles.leads[starts], profiles.leads[ends]
    for name, model, left, right in (
        ("titles", profiles.titles_watched, starts, ends),
        ("franchises", profiles.franchises_watched, profiles.franchise[starts], profiles.franchise[ends]),
    ):
        watched, cosine, partial = model.between(left, right)
        features[f"{name}_viewers"] = watched * np.log1p(np.minimum(model.viewers[left], model.viewers[right]))
        features[f"{name}_cosine"] = cosine
        features[f"{name}_partial"] = np.arcsinh(partial / 3)
        features[f"{name}_watched"] = watched
    return {name: values.astype(np.float32, copy=False) for name, values in features.items()}


@numba.njit(cache=True, nogil=True, fastmath=True)
def _dense_dots(vectors: Dense, rows: NDArray[np.int32], ends: NDArray[np.int32]) -> Dense:
    dots = np.empty(ends.shape, np.float32)
    for i in range(len(rows)):
        start = vectors[rows[i]]
        for j in range(ends.shape[1]):
            end, total = vectors[ends[i, j]], np.float32(0)
            for axis in range(len(start)):
                total += start[axis] * end[axis]
            dots[i, j] = total
    return dots


@numba.njit(cache=True, nogil=True)
def _sparse_dots(
    firsts: NDArray[np.int32],
    columns: NDArray[np.int32],
    values: Dense,
    width: int,
    rows: NDArray[np.int32],
    ends: NDArray[np.int32],
) -> Dense:
    dots, start = np.zeros(ends.shape, np.float32), np.zeros(width, np.float32)
    for i in range(len(rows)):
        own = range(firsts[rows[i]], firsts[rows[i] + 1])
        if len(own):
            for entry in own:
                start[columns[entry]] = values[entry]
            for j in range(ends.shape[1]):
                total = np.float32(0)
                for entry in range(firsts[ends[i, j]], firsts[ends[i, j] + 1]):
                    total += start[columns[entry]] * values[entry]
                dots[i, j] = total
            for entry in own:
                start[columns[entry]] = 0
    return dots
