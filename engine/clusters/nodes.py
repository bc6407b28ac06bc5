"""Clusters as nodes, with their keywords and top titles."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cypher.graph import Graph, Row, Transaction
from engine.clusters.dbscan import OUTLIER
from engine.clusters.keywords import lda_keywords
from engine.step import Workbench

_TOP_TITLES = 15
_TITLES_FOR_KEYWORDS = 150


@dataclass(frozen=True)
class Choices:
    """What `anigraph recluster` chose for a step. None leaves it to the data."""

    k: int | None = None
    keywords: list[str] | None = None
    eps: float | None = None
    min_points: int = 3
    seed: int = 0

    @classmethod
    def read(cls, graph: Graph, step: str) -> "Choices":
        rows = graph.read("clusters/read_choices", step=step)
        return cls(**{name: value for row in rows for name, value in row.items() if value is not None})


def describe_clusters(bench: Workbench, labels: NDArray[np.intp], seed: int) -> list[Row]:
    """The clusters, numbered from 1 by size, and the outliers as number 0.

    Adult titles give keywords only to a cluster that has no others.
    """
    facts = bench.facts
    titles = pd.DataFrame(list(map(tuple, bench.graph.stream("clusters/titles"))), columns=["franchise", "reach"])
    titles = titles.assign(label=labels, adult=facts.titles["adult"].astype(bool))
    titles = titles.sort_values("reach", ascending=False, kind="stable")
    groups = sorted((group for _, group in titles.groupby("label")), key=lambda group: -len(group))
    groups.sort(key=lambda group: bool(group["label"].iloc[0] == OUTLIER))
    shown = [group if group["adult"].all() else group[~group["adult"]] for group in groups]
    best = [group.drop_duplicates("franchise").index.to_numpy()[:_TITLES_FOR_KEYWORDS] for group in shown]
    return [
        {
            "members": facts.ids[group.index].tolist(),
            "properties": {
                "number": 0 if group["label"].iloc[0] == OUTLIER else number,
                "size": len(group),
                "top_titles": facts.ids[top[:_TOP_TITLES]].tolist(),
                "keywords": list(words),
                "keyword_weights": list(words.values()),
            },
        }
        for number, (group, top, words) in enumerate(zip(groups, best, lda_keywords(facts, best, seed), strict=True), 1)
    ]


def store_clusters(transaction: Transaction, method: str, clusters: list[Row]) -> None:
    transaction.run("clusters/replace", method=method, clusters=clusters)


def k_means_summary(figures: Row) -> str:
    checked = (
        "" if figures["accuracy"] is None else f", which a classifier tells with accuracy {figures['accuracy']:.2f}"
    )
    return f"{figures['k']} clusters{checked}"
