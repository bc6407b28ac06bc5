"""How likely two titles are to share a franchise, from their names, synopses, crew, studios and dates."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import pandas as pd

from engine.franchises.works import Work

_PROPER_NOUN = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}")
_NAMESAKES_TRIED = 4
_SMALLEST_CATALOGUE = 5000

# Log-odds of a logistic regression on MAL's relations, which `benchmarks/franchises.py --fit` repeats.
WEIGHTS = {
    "constant": -4.0,
    "stem_rarity": 1.5,
    "same_stem": 1.5,
    "opens_name": 1.0,
    "same_name": -1.0,
    "numbered": 2.0,
    "shared_words": 2.0,
    "same_studio": 2.0,
    "other_studio": -0.5,
    "shared_crew": 4.0,
    "other_crew": -1.0,
    "shared_nouns": 3.0,
    "years_apart": -0.5,
    "advert": -1.5,
    "adult_and_not": -2.0,
    "linked": 3.0,
}


class Kinship:
    def __init__(self, works: Sequence[Work], credits: pd.DataFrame, companies: pd.DataFrame) -> None:
        self._works = works
        self._crew = _sets(credits, "person")
        self._studios = _sets(companies[companies["kind"] == "studio"], "name")
        self._words = [{word for name in work.names for word in name.words} for work in works]
        self._nouns = cache(lambda row: set(_PROPER_NOUN.findall(works[row].synopsis)))
        # A word is counted once for each way that names begin, so that a long franchise does not make its own name common.
        uses = Counter(word for word, _ in {(w, n.words[:1]) for work in works for n in work.names for w in n.words})
        size = max(len(works), _SMALLEST_CATALOGUE)
        self._rarity = {word: 1 - math.log(count) / math.log(size) for word, count in uses.items()}

    def namesakes(self) -> Iterator[tuple[int, int]]:
        """Pairs in which one name opens with the other's stem. Of a stem's many bearers, only the likeliest."""
        bearers = defaultdict(list)
        for row in sorted(range(len(self._works)), key=lambda row: self._works[row].release_key):
            for stem in {part for name in self._works[row].names for part in (name.stem, name.words) if part}:
                bearers[stem].append(row)
        chiefs = {
            stem: sorted(rows, key=lambda row: self._works[row].standing)[-_NAMESAKES_TRIED:]
            for stem, rows in bearers.items()
        }
        for rows in bearers.values():
            yield from zip(rows, rows[1:], strict=False)
        for row, work in enumerate(self._works):
            for name in work.names:
                for length in range(1, len(name.words) + 1):
                    yield from ((chief, row) for chief in chiefs.get(name.words[:length], ()) if chief != row)

    def odds(self, a: int, b: int, linked: bool) -> float:
        """The log-odds that two rows are of one franchise. `linked` says that an untyped link joins them."""
        return sum(WEIGHTS[name] * value for name, value in self.evidence(a, b, linked).items())

    def evidence(self, a: int, b: int, linked: bool) -> dict[str, float]:
        one, two = self._works[a], self._works[b]
        pairs = [(x, y) for x in one.names for y in two.names]
        opening, x, y = max(((_common_start(x.words, y.words), x, y) for x, y in pairs), key=lambda each: len(each[0]))
        crew, studio = self.shared_crew(a, b), self.shared_studio(a, b)
        gap = abs(one.released - two.released)
        return {
            "constant": 1,
            "stem_rarity": min(sum(self._rarity[word] ** 2 for word in opening), 2),
            "same_stem": x.stem == y.stem,
            "opens_name": len(opening) == min(len(x.words), len(y.words)),
            "same_name": x == y and one.type != two.type and len(opening) == 1,
            "numbered": x.stem == y.stem and (x.numbered or y.numbered),
            "shared_words": self.shared_words(a, b),
            "same_studio": studio > 0,
            "other_studio": studio == 0,
            "shared_crew": math.sqrt(crew) if crew > 0 else 0,
            "other_crew": crew < 0.05,
            "shared_nouns": min(len(self._nouns(a) & self._nouns(b)), 3) / 3,
            "years_apart": math.log1p(gap) if gap < math.inf else 1,
            "advert": one.is_advert or two.is_advert,
            "adult_and_not": one.adult != two.adult,
            "linked": linked,
        }

    def shared_opening(self, a: int, b: int) -> tuple[str, ...]:
        """The words with which both main titles begin."""
        return _common_start(self._works[a].names[0].words, self._works[b].names[0].words)

    def shared_words(self, a: int, b: int) -> float:
        """The rarity, from 0 to 1, of the rarest word in both titles' names."""
        return max((self._rarity[word] for word in self._words[a] & self._words[b] if len(word) > 2), default=0)

    def shared_crew(self, a: int, b: int) -> float:
        return _overlap(self._crew.get(a), self._crew.get(b))

    def shared_studio(self, a: int, b: int) -> float:
        return _overlap(self._studios.get(a), self._studios.get(b))


def _sets(frame: pd.DataFrame, column: str) -> dict[int, set[object]]:
    members = defaultdict(set)
    for row, value in zip(frame["title"].tolist(), frame[column].tolist(), strict=True):
        members[row].add(value)
    return members


def _overlap(one: set[object] | None, two: set[object] | None) -> float:
    """The share of the smaller set that is in the other, or NaN when either is unknown."""
    return len(one & two) / min(len(one), len(two)) if one and two else math.nan


def _common_start(one: tuple[str, ...], two: tuple[str, ...]) -> tuple[str, ...]:
    length = next((place for place, (x, y) in enumerate(zip(one, two, strict=False)) if x != y), len(two))
    return one[:length]
