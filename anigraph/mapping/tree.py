"""The titles and edges that a map shows."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from cypher.errors import NotBuilt
from cypher.graph import Row
from engine.tree.layout import Indexes, Points, hang_from_centre, lay_out

_NOT_IN_XML = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


@dataclass
class Tree:
    titles: list[Row]
    """Each has `title` and `centrality`. A masked one has no `id`, and nothing else."""
    edges: list[tuple[int, int, float]]
    """Two places in `titles`, and their distance."""
    centre: int | None = None
    """The place of the title that a branch is around."""
    watched: dict[int, float | None] = field(default_factory=dict)
    """A viewer's scores, by place."""
    picks: dict[int, str] = field(default_factory=dict)
    """The reasons for their recommendations, by place, best first."""

    @classmethod
    def of(cls, rows: list[Row], around: int | None = None, hops: int = 0) -> "Tree":
        """From the rows of `queries/tree`: the whole, or the branch within `hops` of the id `around`."""
        links = [(row["anime_id"], other, distance) for row in rows for other, distance in row["edges"]]
        if around is not None:
            kept = _within(links, around, hops)
            rows = [row for row in rows if row["anime_id"] in kept]
        place = {row["anime_id"]: number for number, row in enumerate(rows)}
        titles = [
            _clean(row["card"]) | {"id": None if row["masked"] else row["anime_id"], "centrality": row["centrality"]}
            for row in rows
        ]
        edges = [(place[a], place[b], distance) for a, b, distance in links if a in place and b in place]
        return cls(titles, edges, None if around is None else place[around])

    def light_up(self, watched: list[Row], picks: list[Row]) -> None:
        place = {title["id"]: number for number, title in enumerate(self.titles)}
        self.watched = {place[row["anime_id"]]: row["score"] for row in watched if row["anime_id"] in place}
        self.picks = {place[row["anime_id"]]: row["reason"] for row in picks if row["anime_id"] in place}

    @cached_property
    def hung(self) -> tuple[Indexes, Indexes, Indexes]:
        ends = np.array([edge[:2] for edge in self.edges], np.intp).reshape(-1, 2)
        try:
            return hang_from_centre(len(self.titles), ends)
        except ValueError as error:
            raise NotBuilt("The stored tree is not whole. Run `anigraph build --only tree`.") from error

    @cached_property
    def points(self) -> Points:
        return lay_out(*self.hung)

    @cached_property
    def prominence(self) -> Points:
        """From 0 to 1. It sizes a title and decides whose label shows: half centrality, half fame, where known."""
        centrality = np.array([title["centrality"] for title in self.titles])
        fame = np.array([title.get("fame") or 0 for title in self.titles], float)
        parts = [(each - each.min()) / np.ptp(each) for each in (centrality, np.sqrt(fame)) if np.ptp(each)]
        blend = np.mean(parts, axis=0) if parts else np.ones(len(fame))
        return blend / blend.max() * [title["id"] is not None for title in self.titles]


def _within(links: list[tuple[int, int, float]], start: int, hops: int) -> set[int]:
    reached = {start}
    for _ in range(hops):
        further = {end for a, b, _ in links if a in reached or b in reached for end in (a, b)}
        if further <= reached:
            break
        reached |= further
    return reached


def _clean(value: Any) -> Any:
    """Control characters become spaces, because no XML file can hold them."""
    if isinstance(value, dict):
        return {key: _clean(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_clean(each) for each in value]
    return _NOT_IN_XML.sub(" ", value) if isinstance(value, str) else value
