"""Relations as links that point one way, however and however often the data states them."""

from enum import IntEnum
from typing import NamedTuple

import pandas as pd


class Kind(IntEnum):
    """What a link's `other` is to its `base`. Where two statements differ, the lower number stands."""

    summary = 0
    sequel = 1
    spin_off = 2
    side_story = 3
    offshoot = 4
    """It names the base as its parent, and the base does not say which kind of child it is."""
    alternative = 5
    untyped = 6
    loose = 7
    """Shared characters, and whatever else the site files under `other`."""


class Link(NamedTuple):
    base: int
    other: int
    kind: Kind


_FORWARD = {kind.name: kind for kind in Kind} | {"unknown": Kind.untyped}
_BACKWARD = {"prequel": Kind.sequel, "parent": Kind.offshoot}


def links_of(relations: pd.DataFrame) -> list[Link]:
    """One link for each related pair of rows in `Facts.relations`."""
    stated = [
        Link(related, title, _BACKWARD[kind])
        if kind in _BACKWARD
        else Link(title, related, _FORWARD.get(kind, Kind.loose))
        for title, related, kind in relations[["title", "related", "kind"]].to_numpy().tolist()
        if title != related
    ]
    weakest_first = sorted(stated, key=lambda link: (link.kind, link), reverse=True)
    return sorted({frozenset(link[:2]): link for link in weakest_first}.values())
