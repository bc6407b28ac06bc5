"""Reads a staff credit's free text, such as `Script (eps 1-3, 7), Series Composition`."""

import re
from collections.abc import Iterator

# A job's role, and its weight when one person does it for the whole title.
_JOBS = {
    "director": ("director", 1.0),
    "chief director": ("director", 1.0),
    "series director": ("director", 1.0),
    "co-director": ("director", 0.7),
    "original creator": ("author", 0.9),
    "original story": ("author", 0.9),
    "creator": ("author", 0.9),
    "author": ("author", 0.9),
    "series composition": ("writer", 0.7),
    "writer": ("writer", 0.7),
    "screenplay": ("writer", 0.6),
    "script": ("writer", 0.6),
    "music": ("composer", 0.5),
    "composer": ("composer", 0.5),
    "character design": ("designer", 0.4),
    "designer": ("designer", 0.4),
    "original character design": ("designer", 0.35),
    "mechanical design": ("designer", 0.2),
}
_JOB = re.compile(r"([^,(]+)(?:\(((?:[^()]|\([^()]*\))*)\)?)?")
_DUB = re.compile(
    r"\b(adr|dub\w*|english|french|german|spanish|italian|portuguese|brazil\w*|korean|hungarian|hebrew|latin|"
    r"american|us|4kids|funimation|subtitles?)\b"
)
_SIDE_JOB = re.compile(
    r"\b(assist\w*|sub|unit|op\d*|ed\d*|opening|ending|chorus|guest|coop\w*|supervis\w*|produc\w*|perform\w*|"
    r"guitar|piano|violin|drums|bass|vocals?|conductor|orchestra\w*|arrange\w*|cg\w*|3d\w*|action|technical)\b"
)
_EPISODES = re.compile(r"\b(?:eps?|episodes?)(?![a-z])|^[\d\s,#&-]+$")
_SPAN = re.compile(r"(\d+)(?:\s*[-~]\s*(\d+))?")
_USUAL_EPISODES = 12


def creative_jobs(text: str) -> Iterator[tuple[str, float, int]]:
    """Each creative job's role, its weight, and how many episodes it is for (0 for all).

    >>> list(creative_jobs("Script (eps 1-3, 7), Sound Director, Music"))
    [('writer', 0.6, 4), ('composer', 0.5, 0)]
    """
    for job, note in _JOB.findall(text.casefold()):
        if job.strip() in _JOBS and not _DUB.search(note) and not _SIDE_JOB.search(note):
            spans = _SPAN.findall(note) if _EPISODES.search(note) else []
            yield *_JOBS[job.strip()], sum(abs(int(last or first) - int(first)) + 1 for first, last in spans)


def share_of_title(credited: int, episodes: float) -> float:
    """How much of a title a credit for some episodes covers. `episodes` is NaN when unknown."""
    if not credited:
        return 1.0
    return min(1.0, credited / (episodes if episodes > 0 else max(_USUAL_EPISODES, 2 * credited)))
