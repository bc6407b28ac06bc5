"""Brings a list's scores to the scale of 10."""

from collections.abc import Sequence

from cypher.errors import BadInput
from loader.lists.entries import Entry

_ENOUGH_TO_DOUBT = 5


def apparent_scale(source: str, entries: Sequence[Entry], remedy: str | None = None) -> int:
    """100 when most scores are over 10, and otherwise 10.

    Give a `remedy` where the source could use any scale. Scores that could be out of 5 or 20 are then refused with it.
    """
    scores = [entry.score for entry in entries if entry.score]
    scale = 100 if 2 * sum(score > 10 for score in scores) > len(scores) else 10
    smaller = 20 if scale == 100 else 5
    if remedy and len(scores) >= (1 if scale == 100 else _ENOUGH_TO_DOUBT) and max(scores) <= smaller:
        raise BadInput(f"{source}: no score is over {smaller}, so they could be out of {smaller} or {scale}. {remedy}")
    return scale


def rescale(source: str, entries: Sequence[Entry], scale: float) -> None:
    for entry in entries:
        if entry.score is None:
            continue
        if entry.score > scale:
            raise BadInput(f"{source}, {entry.where}: the score {entry.score:g} is over {scale:g}, this list's scale.")
        entry.score = stored_score(entry.score * 10 / scale)


def stored_score(score: float) -> float | None:
    """A score as the graph holds it: an integer when whole, and nothing for 0."""
    rounded = round(score, 3)
    return (int(rounded) if rounded == int(rounded) else rounded) or None
