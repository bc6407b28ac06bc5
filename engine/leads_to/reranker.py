"""A network with one hidden layer that gives the chance of a hit, in the form that the Cypher evaluates."""

import warnings
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from engine.leads_to.examples import MISSES_KEPT, Examples
from engine.metrics import ndcg

FEWEST_USERS = 40
_UNITS = 20
_BATCH = 1024
_STEPS = 4000


@dataclass(frozen=True)
class Reranker:
    units: NDArray[np.float64]
    """A row of length 1 for each hidden unit, over the raw inputs, of which the last is always 1."""
    gains: NDArray[np.float64]
    intercept: float

    def logits(self, inputs: NDArray[np.float32]) -> NDArray[np.float64]:
        return (inputs @ self.units.T).clip(min=0) @ self.gains + self.intercept


def fit_reranker(lists: list[Examples]) -> Reranker | None:
    """The re-ranker, unless on users it has not seen it ranks worse than the edges alone."""
    users = sorted({each.user for each in lists})
    if len(users) < FEWEST_USERS:
        return None
    judges = set(users[::5])
    trial = _fit([each for each in lists if each.user not in judges])
    gain = sum(
        _quality(each, trial.logits(each.inputs)) - _quality(each, each.first_score)
        for each in lists
        if each.user in judges and each.hit.any()
    )
    return _fit(lists) if gain > 0 else None


def _quality(examples: Examples, scores: NDArray[np.floating]) -> float:
    return ndcg(examples.hit[np.argsort(-scores)], int(examples.hit.sum()))


def _fit(lists: list[Examples]) -> Reranker:
    inputs = np.concatenate([each.inputs[:, :-1] for each in lists])
    scaler = StandardScaler().fit(inputs)
    network = MLPClassifier(
        (_UNITS,),
        alpha=50 / np.sqrt(len(inputs)),
        batch_size=min(_BATCH, len(inputs)),
        learning_rate_init=0.003,
        max_iter=int(np.clip(_STEPS * _BATCH / len(inputs), 10, 100)),
        random_state=0,
    )
    # On products this small, more threads only wait for each other.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning), threadpool_limits(1):
        network.fit(scaler.transform(inputs), np.concatenate([each.hit for each in lists]))
    raw = network.coefs_[0].T / scaler.scale_
    units = np.column_stack([raw, network.intercepts_[0] - raw @ scaler.mean_]).astype(float)
    lengths = np.linalg.norm(units, axis=1)
    alive = lengths > 1e-6
    return Reranker(
        units[alive] / lengths[alive, None],
        (network.coefs_[1][:, 0] * lengths)[alive],
        float(network.intercepts_[1][0] + np.log(MISSES_KEPT)),
    )
