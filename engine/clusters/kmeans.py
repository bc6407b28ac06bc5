"""k-means with its elbow curve, and the classifier that validates its clusters (Meng 2023, 2.3 and 3.1)."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import SGDClassifier
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.model_selection import train_test_split

from cypher.errors import Unsupported
from engine.clusters.elbow import elbow

_LARGEST_K = 30
_ELBOW_SAMPLE = 3000
_FEWEST_IN_A_CLUSTER = 8


def k_means(points: NDArray[np.float32], k: int | None, seed: int) -> tuple[NDArray[np.intp], dict[str, Any]]:
    """Each point's cluster, and the figures of the fit. Without `k`, the elbow of a sample's curve chooses it."""
    if not np.ptp(points, axis=0).any():
        raise Unsupported("the titles do not differ.")
    sample = points[np.random.default_rng(seed).permutation(len(points))[:_ELBOW_SAMPLE]]
    tried = list(range(1, min(_LARGEST_K, max(3, len(points) // _FEWEST_IN_A_CLUSTER)) + 1))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        curve = [KMeans(each, random_state=seed, tol=1e-2).fit(sample).inertia_ / len(sample) for each in tried]
        k = min(k or max(2, tried[elbow(curve)]), len(points))
        labels = KMeans(k, n_init=3, random_state=seed, tol=1e-3).fit_predict(points)
        return labels, {"k": k, "elbow_curve": curve} | _validation(points, labels, seed)


def _validation(points: NDArray[np.float32], labels: NDArray[np.intp], seed: int) -> dict[str, float | None]:
    """How well a linear classifier that learns four fifths of the labels tells the rest. Clusters count equally."""
    learnt, tested, known, truth = train_test_split(
        points - points.mean(axis=0), labels, test_size=0.2, random_state=seed
    )
    names = ("accuracy", "precision", "recall", "f1")
    if len(set(known)) < 2:
        return dict.fromkeys(names)
    guesses = SGDClassifier(random_state=seed, max_iter=20).fit(learnt, known).predict(tested)
    by_cluster = precision_recall_fscore_support(truth, guesses, average="macro", zero_division=0)[:3]
    return dict(zip(names, map(float, (accuracy_score(truth, guesses), *by_cluster)), strict=True))
