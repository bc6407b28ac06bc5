"""Titles as points on a plane."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.figure import Figure
from sklearn.manifold import TSNE

from engine.clusters.nodes import Choices
from engine.content.tfidf import text_components
from engine.features.tables import matrix, mixed_groups
from engine.features.texts import tf_idf, word_counts
from engine.figures.subject import COLOUR, Subject, sheet

_TSNE_TITLES = 2000
_COLOURS = [colormaps["tab20"](place) for place in (*range(0, 20, 2), *range(1, 20, 2)) if place not in (14, 15)]


def pca(subject: Subject) -> Figure:
    figure, panel, points = _projection(subject, "The titles' features in two principal components")
    _scatter(panel, points, color=COLOUR)
    return figure


def dbscan(subject: Subject) -> Figure:
    figure, panel, points = _projection(subject, "DBSCAN's clusters, in two principal components")
    _by_cluster(subject, "dbscan", panel, points)
    return figure


def tsne(subject: Subject) -> Figure:
    subject.fit(subject.step)
    facts, choices = subject.facts, Choices.read(subject.graph, subject.step)
    rows = np.random.default_rng(subject.seed).permutation(subject.titles.index)[:_TSNE_TITLES]
    if subject.method == "tfidf":
        features = text_components(tf_idf(word_counts(facts)[0]), choices.seed)
    else:
        features = matrix(mixed_groups(facts, choices.keywords))
    placing = TSNE(perplexity=min(30, len(rows) / 4), max_iter=500, random_state=subject.seed)
    points = pd.DataFrame(placing.fit_transform(features[rows]), index=rows, columns=["x", "y"])
    figure, panels = sheet(f"t-SNE of {len(rows):,} titles ({subject.method})", 2, 2, (7.5, 6))
    _scatter(panels[0], points, color=COLOUR)
    _by_cluster(subject, subject.method, panels[1], points)
    for panel, title in zip(panels, ("Without labels", "By cluster"), strict=True):
        panel.set(title=title, xticks=[], yticks=[])
    return figure


def _projection(subject: Subject, title: str) -> tuple[Figure, Any, pd.DataFrame]:
    first, both = subject.fit("knn")["variance_held"][:2]
    figure, [panel] = sheet(title, size=(10, 6.5))
    panel.set(xlabel=f"component 1 ({first:.1%} of the variance)", ylabel=f"component 2 ({both - first:.1%})")
    return figure, panel, subject.read("figures/projection", ["x", "y"]).loc[subject.titles.index].dropna()


def _by_cluster(subject: Subject, method: str, panel: Any, points: pd.DataFrame) -> None:
    numbers = subject.read("figures/members", ["number"], method=method)["number"][points.index]
    clusters = [each for each in subject.graph.read("figures/clusters", method=method) if each["number"]]
    named = [each for each in clusters if (numbers == each["number"]).any()][: len(_COLOURS)]
    for cluster, colour in zip(named, _COLOURS, strict=False):
        label = f"{cluster['number']}: {', '.join(cluster['keywords'][:3])}"
        _scatter(panel, points[numbers == cluster["number"]], color=colour, label=label, among=len(points))
    rest = ~numbers.isin([0, *(each["number"] for each in named)])
    for members, label, style in (
        (rest, "smaller clusters", {"color": "grey"}),
        (numbers == 0, "outliers", {"color": "black", "marker": "x", "linewidths": 0.6}),
    ):
        if members.any():
            _scatter(panel, points[members], label=f"{label} ({members.sum():,} titles)", among=len(points), **style)
    for handle in panel.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=8, frameon=False).legend_handles:
        handle.set(alpha=1, sizes=[30])


def _scatter(panel: Any, points: pd.DataFrame, among: int = 0, **style: Any) -> None:
    """The more points there are in all, and in this set, the smaller and fainter they are."""
    crowd = np.sqrt((among or len(points)) * max(len(points), 1))
    look = {"s": np.clip(450 / crowd**0.5, 4, 25), "alpha": 0.4 if crowd > 5000 else 0.85, "linewidths": 0}
    panel.scatter(points["x"], points["y"], rasterized=crowd > 5000, **look | style)
