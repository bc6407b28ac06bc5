"""Chooses each title's neighbours, and names the signals that raised them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import expit, logsumexp

from engine.similar.blend import Blend
from engine.similar.content import Dense
from engine.similar.features import SIGNALS, pair_features
from engine.similar.profiles import Profiles
from engine.similar.shortlist import Shortlister

OUTSIDE = 30
FRANCHISES = 20
INSIDE = 3
_OBSCURE = -8.0
"""A title below this fame keeps only `FRANCHISES` edges, each to another franchise."""
_TITLES_A_BLOCK = 256
_EVEN_SHARE = 0.02
"""A neighbour with this share of its title's softmax scores 0.5."""
_LEAST_LIFT = 0.2
_BY_CHANCE = {"meaning": 0.18, "words": 0.17, "topics": 0.1}
"""What unrelated titles often share. Only more than this is worth naming."""


def find_neighbours(profiles: Profiles, blend: Blend) -> Iterator[tuple[int, pd.DataFrame]]:
    """For each block of titles, its size and its edges. Columns: title and end (rows), score, signals (a list)."""
    shortlister = Shortlister(profiles)
    for first in range(0, len(profiles), _TITLES_A_BLOCK):
        rows = np.arange(first, min(first + _TITLES_A_BLOCK, len(profiles)), dtype=np.int32)
        ends = shortlister.candidates(rows)
        inputs = blend.inputs(pair_features(profiles, rows, ends))
        logits = np.where(ends >= 0, blend.logits(inputs), -np.inf)
        inside = profiles.franchise[ends] == profiles.franchise[rows, None]
        repeats = np.where(profiles.numbers["fame"][rows] < _OBSCURE, 0, OUTSIDE - FRANCHISES)
        start, place = _choose(logits, profiles.franchise[ends], inside, repeats)
        rivals = logsumexp(np.where(inside, -np.inf, logits).clip(min=-50), axis=1)
        scores = expit(logits[start, place] - rivals[start] - np.log(_EVEN_SHARE)).astype(float)
        edges = {"title": rows[start], "end": ends[start, place], "score": scores.round(4).clip(min=1e-4)}
        yield len(rows), pd.DataFrame(edges | {"signals": _signals(blend, inputs[:, start, place])})


def _choose(
    logits: Dense, franchise: NDArray[np.int32], inside: NDArray[np.bool_], repeats: NDArray[np.int64]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The places of each row's best, of which at most `repeats` are the second from their franchise."""
    order = np.argsort(-logits, axis=1, kind="stable")
    best_first = np.arange(len(order))[:, None], order
    logits, franchise, inside = logits[best_first], franchise[best_first], inside[best_first]
    cells = best_first[0] * (int(franchise.max()) + 1) + franchise
    earlier = pd.Series(cells.ravel()).groupby(cells.ravel()).cumcount().to_numpy().reshape(order.shape)
    second = (earlier == 1) & ~inside
    outside = ~inside & ((earlier == 0) | (second & (second.cumsum(axis=1) <= repeats[:, None])))
    outside &= outside.cumsum(axis=1) <= FRANCHISES + repeats[:, None]
    start, rank = np.nonzero(np.isfinite(logits) & (outside | (inside & (inside.cumsum(axis=1) <= INSIDE))))
    return start, order[start, rank]


def _signals(blend: Blend, inputs: Dense) -> pd.Series:
    """A signal's lift is how far the logit falls when the two titles share no more of it than by chance."""
    chance = np.minimum(inputs, np.array([[_BY_CHANCE.get(name, 0)] for name in blend.features], np.float32))
    logits = blend.logits(inputs)
    groups = [np.isin(blend.features, features)[:, None] for features in SIGNALS.values()]
    lifts = np.array([logits - blend.logits(np.where(group, chance, inputs)) for group in groups])
    order = np.argsort(-lifts, axis=0, kind="stable")
    ranked = np.where(np.take_along_axis(lifts, order, axis=0) >= _LEAST_LIFT, order + 1, 0)
    # Few orders occur, so each is spelt out once and shared.
    _, firsts, kind = np.unique(ranked.T @ 8 ** np.arange(len(SIGNALS)), return_index=True, return_inverse=True)
    names = list(SIGNALS)
    spelt = pd.Series([[names[code - 1] for code in ranked[:, edge] if code] for edge in firsts], dtype=object)
    return spelt.take(kind).reset_index(drop=True)
