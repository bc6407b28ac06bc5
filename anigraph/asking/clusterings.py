"""The clusterings, and the build step that makes each."""

from enum import StrEnum
from typing import Annotated

import typer


class Clustering(StrEnum):
    kmeans = "kmeans"
    tfidf = "tfidf"
    dbscan = "dbscan"

    @property
    def step(self) -> str:
        return {"kmeans": "cluster", "tfidf": "tfidf", "dbscan": "knn"}[self.value]


ClusteringOption = Annotated[
    Clustering,
    typer.Option(
        "--method",
        help="k-means on the mixed encodings, k-means on TF-IDF, or DBSCAN on the knn features.",
        case_sensitive=False,
    ),
]
