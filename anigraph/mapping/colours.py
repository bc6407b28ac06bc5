"""The ways to colour a map. The page and the pictures share them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from anigraph.mapping.tree import Tree

BACKGROUND, INK, MUTED, WATCHED, PICKED = "#0a0d1a", "#eef1fb", "#4a5270", "#ffd166", "#ff5d9e"
_DISTINCT = [
    *("#4cc9f0", "#ff6b8b", "#ffd166", "#5eea9d", "#b388ff", "#ff9650", "#5b8cff", "#f68fe6"),
    *("#c5f05a", "#2ed3c2", "#ff5252", "#d9c7ff", "#d8a56f", "#9fe7ff", "#3fae6b", "#c95cff"),
]
_ERAS = {1979: "#7b5cff", 1989: "#4f8dff", 1999: "#2ec9e8", 2004: "#3fe0a0", 2009: "#b4ec51", 2014: "#ffd84d"}
_ERAS |= {2019: "#ff9447", 9999: "#ff5577"}


@dataclass(frozen=True)
class Colouring:
    legend: list[tuple[str, str]]
    """A name and a colour for each group."""
    groups: list[int]
    """Each title's place in the legend, or -1."""

    @property
    def colours(self) -> list[str]:
        return [self.legend[group][1] if group >= 0 else MUTED for group in self.groups]


def colourings(tree: Tree) -> dict[str, Colouring]:
    """Those that the data allows, the default first."""
    every = {
        "cluster": _by_name([title.get("cluster") for title in tree.titles]),
        "branch": _by_branch(tree),
        "topic": _by_topic(tree),
        "year": _by_year(tree),
    }
    return {name: colouring for name, colouring in every.items() if colouring.legend}


def _by_name(names: Sequence[str | None]) -> Colouring:
    common = [name for name, _ in Counter(filter(None, names)).most_common()]
    place = {name: number for number, name in enumerate(common)}
    legend = [(name, _DISTINCT[number % len(_DISTINCT)]) for number, name in enumerate(common)]
    return Colouring(legend, [place[name] if name else -1 for name in names])


def _by_topic(tree: Tree) -> Colouring:
    """A title takes the rarest of its topics among the commonest ones, since that says most about it."""
    counts = dict(
        Counter(topic for title in tree.titles for topic in title.get("topics", ())).most_common(len(_DISTINCT))
    )
    shown = ([topic for topic in title.get("topics", ()) if topic in counts] for title in tree.titles)
    return _by_name([min(topics, key=counts.__getitem__, default=None) for topics in shown])


def _by_year(tree: Tree) -> Colouring:
    ends = list(_ERAS)
    names = [f"To {ends[0]}", *(f"{last + 1}-{end}" for last, end in pairwise(ends[:-1]))]
    legend = list(zip([*names, f"From {ends[-2] + 1}"], _ERAS.values(), strict=True))
    groups = [int(np.searchsorted(ends[:-1], title["year"])) if title.get("year") else -1 for title in tree.titles]
    return Colouring(legend if max(groups) >= 0 else [], groups)


def _by_branch(tree: Tree) -> Colouring:
    """Cuts the tree into parts of about one size, each named after its most prominent title."""
    order, parent, _ = tree.hung
    enough = max(len(order) / (len(_DISTINCT) + 6), 4)
    uncut = np.ones(len(order))
    for node in order[:0:-1]:
        if uncut[node] < enough:
            uncut[parent[node]] += uncut[node]
    head = np.arange(len(order))
    for node in order[1:]:
        if uncut[node] < enough:
            head[node] = head[parent[node]]
    names = {head[node]: tree.titles[node]["title"] for node in np.argsort(tree.prominence, kind="stable")}
    return _by_name([names[each] for each in head])
