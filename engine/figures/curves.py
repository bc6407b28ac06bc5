"""The curves that the build steps recorded."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from engine.clusters.dbscan import K_DISTANCE
from engine.figures.subject import ACCENT, COLOUR, Subject, sheet


def pca_variance(subject: Subject) -> Figure:
    fit = subject.fit("knn")
    held, kept = fit["variance_held"], fit["components"]
    figure, panel = _curve("Variance held by the principal components", held, "components", "variance held")
    panel.axvline(kept, color=ACCENT, linestyle="--", label=f"{kept} components hold {held[kept - 1]:.1%}")
    panel.yaxis.set_major_formatter(PercentFormatter(1))
    panel.legend()
    return figure


def k_distance(subject: Subject) -> Figure:
    fit = subject.fit("knn")
    figure, [panel] = sheet("The k-distance curve, which sets DBSCAN's radius")
    panel.plot(np.linspace(0, 1, len(fit["k_distances"])), fit["k_distances"], color=COLOUR)
    panel.axhline(fit["eps"], color=ACCENT, linestyle="--", label=f"eps = {fit['eps']:.3g}")
    panel.set(xlabel="titles, sorted by that distance", ylabel=f"distance to the {K_DISTANCE}th nearest title")
    panel.xaxis.set_major_formatter(PercentFormatter(1))
    panel.legend()
    return figure


def elbow(subject: Subject) -> Figure:
    fit = subject.fit(subject.step)
    labels = ("k", "mean squared distance to the centre")
    figure, panel = _curve(f"The elbow curve ({subject.method})", fit["elbow_curve"], *labels, marker="o")
    how = "given" if "chosen_k" in fit else "at the elbow"
    panel.axvline(fit["k"], color=ACCENT, linestyle="--", label=f"k = {fit['k']}, {how}")
    panel.legend()
    return figure


def loss(subject: Subject) -> Figure:
    fit = subject.fit("embedding")
    labels = ("epoch", "mean squared error of scores scaled to 0..1")
    figure, panel = _curve("Loss of the vote embeddings", fit["training_loss"], *labels, label="training")
    test = fit["test_loss"]
    panel.plot(range(1, len(test) + 1), test, color=ACCENT, label=f"test (RMSE {fit['test_rmse']:.3f} out of 10)")
    panel.legend()
    return figure


def _curve(title: str, values: list[float], across: str, up: str, **style: Any) -> tuple[Figure, Any]:
    figure, [panel] = sheet(title)
    panel.plot(range(1, len(values) + 1), values, color=COLOUR, **style)
    panel.set(xlabel=across, ylabel=up)
    panel.xaxis.set_major_locator(MaxNLocator(integer=True))
    return figure, panel
