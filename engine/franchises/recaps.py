"""Tells a recap by its name or its synopsis."""

import re

from engine.franchises.works import Work

_IN_NAME = re.compile(r"\b(recaps?|s[ou]+shuu?hen|digest|summary|compilation|special edition|re-?edit(ed)?)\b", re.I)
_PARTS = r"(episodes?|eps|seasons?|series|anime|tv|arcs?|ovas?|films?|movies?|clips|scenes|footage|events|story)"
_IN_SYNOPSIS = re.compile(
    r"\brecap(s|ping|ped|itulat\w+)?\b"
    rf"|\b(summary|summari[sz](es|ing|ed)|digest|condensed|condens(es|ing)|abridged|re-?edit(ed|ing)?|recut)\b"
    rf"[^.]{{0,60}}\b{_PARTS}\b"
    r"|\b(compilation|summary) (film|movie|episode|special|ova)s?\b"
    r"|\b(compilation of|compiles|compiling|recaptures)\b[^.]{0,40}\b(episodes|season|series|arc)\b"
    r"|\bretells the (main )?events of the (parent|tv|first|anime|series)",
    re.I,
)
_NOT_ONLY_A_RECAP = re.compile(r"\b(not|than|unlike|no) (just |simply |merely )?an? (recap|summary|compilation)", re.I)
_OPENING_CHARACTERS = 400


def is_named_recap(work: Work) -> bool:
    return _IN_NAME.search(work.title) is not None


def is_described_as_recap(work: Work) -> bool:
    """Only the opening counts, and for a series only its first words: later mentions are notes on an episode."""
    opening = work.synopsis[: _OPENING_CHARACTERS // 8 if work.is_series else _OPENING_CHARACTERS]
    return _IN_SYNOPSIS.search(opening) is not None and _NOT_ONLY_A_RECAP.search(opening) is None
