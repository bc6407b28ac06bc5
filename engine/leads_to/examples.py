"""The re-ranker's training examples: held-out lists with a part hidden, and the features that Cypher gives them."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from engine.leads_to.ridge import WEIGHTS
from engine.splits import HeldOutList, hide_a_fifth, inline_entries
from engine.step import Workbench
from engine.votes import LIKED_SCORE, Votes

MISSES_KEPT = 0.3
"""The share of candidates that were not hits which become examples."""
_CANDIDATES = 80
_LONGEST = 1500
_CLIENTS = 3


@dataclass(frozen=True)
class Examples:
    """The candidates of one list."""

    user: int
    inputs: NDArray[np.float32]
    first_score: NDArray[np.float32]
    hit: NDArray[np.bool_]


def gather_examples(
    bench: Workbench, votes: Votes, edges: pd.DataFrame, franchise: NDArray[np.int64]
) -> list[Examples]:
    """`edges` must have been fitted without these users, or their hidden titles would leak into the scores."""
    shape = (len(franchise), len(franchise))
    ends = (edges["title"], edges["end"])
    weights = [sparse.csr_array((edges[name], ends), shape=shape) for name in WEIGHTS]
    lists = list(_training_lists(votes))
    gathered = []
    with bench.reporter.task("Training the re-ranker", len(lists)) as advance, ThreadPoolExecutor(_CLIENTS) as clients:
        for examples in clients.map(partial(_examples, bench, weights, franchise), lists, range(len(lists))):
            gathered += [examples] if examples else []
            advance(1)
    return gathered


def _training_lists(votes: Votes) -> Iterator[HeldOutList]:
    """Whole lists, and the kinds that newcomers bring: without scores, short, or just a few favourites."""
    random = np.random.default_rng(0)
    for seed in range(3):
        for held in hide_a_fifth(votes, seed):
            shown = held.shown
            if not len(held.hits) or len(shown) > _LONGEST:
                continue
            if seed < 2:
                yield held
            elif random.random() < 0.3:
                yield HeldOutList(held.user, shown.with_scores(0), held.hits)
            else:
                pool = np.flatnonzero(shown.score >= LIKED_SCORE * random.integers(2))
                few = np.isin(np.arange(len(shown)), random.permutation(pool)[: int(12 ** random.random())])
                yield HeldOutList(held.user, shown.where(few), np.union1d(held.hits, shown.title[shown.liked & ~few]))


def _examples(
    bench: Workbench, weights: list[sparse.csr_array], franchise: NDArray[np.int64], held: HeldOutList, seed: int
) -> Examples | None:
    ids, own = bench.facts.ids, held.shown.title
    question = {"entries": inline_entries(held.shown, ids)}
    [tastes] = bench.graph.read("leads_to/training_tastes", q=question)
    if not tastes["ids"]:
        return None
    seen, liked, watch = (matrix[bench.facts.rows_of(tastes["ids"])] for matrix in weights)
    liking = np.array(tastes["liked"])
    score = (1 - liking) @ seen + liking @ liked
    ranked = np.setdiff1d(np.flatnonzero(score > 0), own)
    ranked = ranked[np.argsort(-score[ranked])]
    new = ranked[~np.isin(franchise[ranked], franchise[own])]
    candidates = np.union1d(ranked[:_CANDIDATES], new[:_CANDIDATES])
    sampled = np.random.default_rng(seed).random(len(candidates)) < MISSES_KEPT
    candidates = candidates[sampled | np.isin(candidates, held.hits)]
    if not len(candidates):
        return None
    sums = [
        score,
        watch.sum(axis=0),
        np.array(tastes["centred"]) @ watch,
        np.bincount(watch.indices, minlength=len(ids)),
    ]
    [row] = bench.graph.read(
        "leads_to/training_features",
        q=question,
        ids=ids[candidates].tolist(),
        sums=np.column_stack([column[candidates] for column in sums]).tolist(),
    )
    candidates = candidates[row["candidates"]]
    inputs = np.array(row["inputs"], np.float32)
    return Examples(held.user, inputs, score[candidates].astype(np.float32), np.isin(candidates, held.hits))
