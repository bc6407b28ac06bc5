"""The options of the methods knn, tfidf and embedding, and the statistics of a knn ranking."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

import typer

from anigraph.asking.options import given
from anigraph.output import Format, print_table
from cypher.graph import Graph, Row

_MOST = 10**9
_OWNERS = {"threshold": "tfidf", "neighbours": "embedding"}


class Metric(StrEnum):
    cosine = "cosine"
    euclidean = "euclidean"


def _option(method: str, meaning: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=meaning, rich_help_panel=f"--method {method}", **settings)


@dataclass(frozen=True)
class ContentOptions:
    metric: Annotated[Metric | None, _option("knn", "The distance.", show_default="cosine", case_sensitive=False)] = (
        None
    )
    raw: Annotated[bool, _option("knn", "Do not normalise: the largest counts decide.", "--raw")] = False
    randomness: Annotated[
        float | None, _option("knn", "Stretch each distance by chance, by up to this share.", min=0, max=1, metavar="X")
    ] = None
    seed: Annotated[
        int | None, _option("knn", "The seed of that chance.", min=0, max=_MOST, metavar="N", show_default="0")
    ] = None
    stats: Annotated[bool, _option("knn", "Also say how far the results lie from the input.", "--stats")] = False
    threshold: Annotated[
        float | None, _option("tfidf", "Only cosines above this.", min=0, max=1, metavar="X", show_default="0.03")
    ] = None
    neighbours: Annotated[
        int | None,
        _option("embedding", "How many similar users `recommend` asks.", min=1, max=_MOST, show_default="100"),
    ] = None

    def check(self, method: str, batch: bool) -> None:
        for name, value in given(vars(self)).items():
            if method != (owner := _OWNERS.get(name, "knn")):
                raise typer.BadParameter(f"it belongs to --method {owner}.", param_hint=f"--{name}")
            if isinstance(value, float) and math.isnan(value):
                raise typer.BadParameter("it must be a number.", param_hint=f"--{name}")
        if self.stats and batch:
            raise typer.BadParameter("it describes one ranking, not a batch.", param_hint="--stats")

    def question(self) -> Row:
        return given(vars(self) | {"metric": self.metric and self.metric.value, "stats": None})

    def add_statistics(self, graph: Graph, question: Row, rows: list[Row]) -> None:
        """With --stats, put in each row's `why` its own z-scores and the whole ranking's statistics."""
        if not (self.stats and rows):
            return
        for found in graph.read("queries/knn_statistics", q=question | {"results": [row["anime_id"] for row in rows]}):
            z_scores = {feature["feature"]: feature.pop("z") for feature in found["features"]}
            for place, row in enumerate(rows):
                row["why"] |= {"z": {name: scores[place] for name, scores in z_scores.items()}, "statistics": found}


def print_statistics(rows: list[Row], output: Format) -> None:
    """Under a table. JSON and CSV have them in `why`."""
    if output is not Format.table or not rows or not (found := rows[0]["why"].get("statistics")):
        return
    print(f"\nSTD distance {found['std_distance']:,.3f}; average distance {found['average_distance']:,.3f}\n")
    headings = {
        "input_mean": "input mean",
        "average_absolute_z": "average |z|",
        "feature_deviation": "deviation",
        "absolute_average_difference": "|difference|",
    }
    print_table(
        [
            {"feature": feature["feature"]}
            | {heading: feature[name] and round(feature[name], 2) for name, heading in headings.items()}
            for feature in found["features"]
        ]
    )
