"""Anime Hint's options, and why its pool of neighbours came out empty."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

import typer

from anigraph.asking.options import given
from anigraph.progress import TERMINAL
from cypher.graph import Graph, Row

STARTER_THRESHOLDS = {"min_votes": 10, "min_entries": 15, "min_weight": 40}
_MOST = 10**9


class Style(StrEnum):
    strict = "strict"
    loose = "loose"


def _option(meaning: str, default: object, **limits: Any) -> Any:
    return typer.Option(help=meaning, show_default=str(default), rich_help_panel="--method hint", **limits)


@dataclass(frozen=True)
class HintOptions:
    style: Annotated[Style | None, _option("What each difference between two votes is worth.", "strict")] = None
    min_votes: Annotated[int | None, _option("Permanent votes that a neighbour needs.", 50, min=0, max=_MOST)] = None
    min_entries: Annotated[int | None, _option("List entries that a neighbour needs.", 500, min=0, max=_MOST)] = None
    min_weight: Annotated[float | None, _option("The weight that a neighbour needs.", 100)] = None
    min_vote: Annotated[float | None, _option("A neighbour's lower votes are ignored.", 3, min=0, max=10)] = None
    recommended_vote: Annotated[
        float | None, _option("Higher votes raise a title, and lower ones sink it.", 8, min=0, max=10)
    ] = None
    adjustment: Annotated[float | None, _option("Damps titles with few votes.", 5, min=0)] = None
    scale: Annotated[float | None, _option("0 sums the votes, and 1 averages them.", 0.5, min=0)] = None

    def check(self, method: str) -> None:
        if method != "hint" and (options := given(vars(self))):
            raise typer.BadParameter("it belongs to --method hint.", param_hint=_flag(next(iter(options))))
        if self.adjustment == 0 and self.scale == 0:
            raise typer.BadParameter("it cannot be 0 when --scale is 0 too.", param_hint="--adjustment")

    def question(self, starter: bool, only_likes: int) -> Row:
        """`only_likes` counts the titles of an input that has nothing but --like and --dislike."""
        options = given(vars(self) | {"style": self.style and self.style.value})
        lower, cause = (dict(STARTER_THRESHOLDS), "on the starter catalogue") if starter else ({}, "for so few titles")
        reachable = only_likes * (10 if self.style is Style.loose else 40)
        if 0 < reachable < lower.get("min_weight", 100):
            lower["min_weight"] = reachable
        if lower := {name: value for name, value in lower.items() if name not in options}:
            flags = " ".join(f"{_flag(name)} {value}" for name, value in lower.items())
            TERMINAL.notice(f"Hint needs lower thresholds {cause}: using {flags}.")
        return lower | options


def explain_empty_pool(graph: Graph, question: Row) -> str | None:
    """Which threshold left no neighbour, if one did."""
    [pool] = graph.read("queries/hint_pool", q=question)
    if not pool["my_votes"]:
        return "Hint compares scores, and this list has none. The default method needs none."
    if not pool["share_a_vote"]:
        return "Hint found no neighbours: no other user has voted on any of these titles."
    passing = pool["share_a_vote"]
    for threshold in ("min_entries", "min_votes", "min_weight"):
        if not pool[threshold]:
            best = f" The best weight is {pool['best_weight']}." if threshold == "min_weight" else ""
            return f"Hint found no neighbours: {_flag(threshold)} removed the last {passing:,} users. Lower it.{best}"
        passing = pool[threshold]
    return None


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")
