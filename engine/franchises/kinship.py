"""How likely two titles are to share a franchise, from their names, synopses, crew, studios and dates."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, product

import pandas as pd

from engine.franchises.works import Work

_PROPER_NOUN = re.compile(r"[A-Z][a-z]{2,}")
_COMMON_NOUN = 120
_SYNOPSES_READ = 8000
_TELLING_WORD = 0.62
_NAMESAKES_TRIED = 4
_SMALLEST_CATALOGUE = 5000

# Each sign's weight in the odds: for a pair of namesakes, and for a pair that an untyped link joins.
_WEIGHTS = {
    "constant": (-3.5, 0.5),
    "opening_rarity": (2.0, 1.0),
    "same_stem": (3.0, 2.0),
    "homonyms": (-2.0, 0.0),
    "numbered": (3.0, 1.0),
    "both_series": (0.0, -2.0),
    "shared_words": (0.5, 4.0),
    "shared_synopsis": (3.0, 1.5),
    "same_studio": (1.5, 1.5),
    "other_studio": (-0.5, -1.0),
    "shared_crew": (3.0, 1.0),
    "other_crew": (-1.5, -1.0),
    "years_apart": (-0.3, -0.3),
    "advert": (-1.5, 1.0),
    "adult_and_not": (-2.0, -1.0),
}


class Kinship:
    def __init__(self, works: Sequence[Work], credits: pd.DataFrame, companies: pd.DataFrame) -> None:
        self._works = works
        self._crew = _sets(credits, "person")
        self._studios = _sets(companies[companies["kind"] == "studio"], "name")
        self._words = [{word for name in work.names for word in name.words} for work in works]
        nouns = [set(_PROPER_NOUN.findall(work.synopsis)) for work in works]
        common = {noun for noun, count in Counter(chain.from_iterable(nouns)).items() if count > _COMMON_NOUN}
        self._nouns = [each - common for each in nouns]
        self._rarity = _word_rarities(works)

    def namesakes(self) -> Iterator[tuple[int, int]]:
        """Pairs in which one name opens with the other's stem. Of a stem's many bearers, only the likeliest."""
        bearers = defaultdict(list)
        for row in sorted(range(len(self._works)), key=lambda row: self._works[row].release_key):
            for stem in {part for name in self._works[row].names for part in (name.stem, name.words) if part}:
                bearers[stem].append(row)
        # Numbers with no first instalment to follow, as in Area 2 and Area 7, are just names.
        firsts = {
            part for work in self._works for name in work.names if not name.numbered for part in (name.stem, name.words)
        }
        chiefs = {
            stem: sorted(rows, key=lambda row: self._works[row].standing)[-_NAMESAKES_TRIED:]
            for stem, rows in bearers.items()
            if stem in firsts
        }
        for stem in chiefs:
            yield from pairwise(bearers[stem])
        for row, work in enumerate(self._works):
            for name in work.names:
                for length in range(1, len(name.words) + 1):
                    yield from ((chief, row) for chief in chiefs.get(name.words[:length], ()) if chief != row)

    def odds(self, a: int, b: int, linked: bool) -> float:
        """Above 0 when two rows are likely of one franchise. `linked` says that an untyped link joins them."""
        return sum(_WEIGHTS[name][linked] * value for name, value in self._evidence(a, b).items())

    def are_namesakes(self, a: int, b: int) -> bool:
        pairs = product(self._works[a].names, self._works[b].names)
        return any(len(_common_start(x.words, y.words)) >= min(len(x.stem), len(y.stem)) > 0 for x, y in pairs)

    def is_plausible(self, a: int, b: int) -> bool:
        """Whether anything but a relation speaks for one franchise: a stem, a telling word, or characters' names."""
        return self.are_namesakes(a, b) or self._shared_words(a, b) >= _TELLING_WORD or self._shared_synopsis(a, b) == 1

    def _evidence(self, a: int, b: int) -> dict[str, float]:
        one, two = self._works[a], self._works[b]
        pairs = [(x, y) for x in one.names for y in two.names]
        opening, x, y = max(((_common_start(x.words, y.words), x, y) for x, y in pairs), key=lambda each: len(each[0]))
        crew, studio = self.shared_crew(a, b), self.shared_studio(a, b)
        gap = abs(one.released - two.released)
        return {
            "constant": 1,
            "opening_rarity": min(sum(self._rarity[word] ** 2 for word in opening), 2),
            "same_stem": x.stem == y.stem,
            "homonyms": one.title.casefold() == two.title.casefold() or (x == y and one.type == two.type),
            "both_series": one.is_series and two.is_series,
            "shared_synopsis": self._shared_synopsis(a, b),
            "numbered": x.stem == y.stem and (x.numbered or y.numbered),
            "shared_words": self._shared_words(a, b) ** 2,
            "same_studio": studio > 0,
            "other_studio": studio == 0,
            "shared_crew": math.sqrt(crew) if crew > 0 else 0,
            "other_crew": crew < 0.05,
            "years_apart": math.log1p(gap) if gap < math.inf else 1,
            "advert": one.is_advert or two.is_advert,
            "adult_and_not": one.adult != two.adult,
        }

    def _shared_synopsis(self, a: int, b: int) -> float:
        """From 0 to 1, by the rare proper nouns in both synopses: mostly the names of characters."""
        return min(len(self._nouns[a] & self._nouns[b]), 3) / 3

    def shared_opening(self, a: int, b: int) -> tuple[str, ...]:
        """The words with which both main titles begin."""
        return _common_start(self._works[a].names[0].words, self._works[b].names[0].words)

    def _shared_words(self, a: int, b: int) -> float:
        """The rarity, from 0 to 1, of the rarest word in both titles' names."""
        return max((self._rarity[word] for word in self._words[a] & self._words[b] if len(word) > 2), default=0)

    def shared_crew(self, a: int, b: int) -> float:
        return _overlap(self._crew.get(a), self._crew.get(b))

    def shared_studio(self, a: int, b: int) -> float:
        return _overlap(self._studios.get(a), self._studios.get(b))


def _word_rarities(works: Sequence[Work]) -> dict[str, float]:
    """From 1 for a word that one franchise coined, down to 0 for one that many names or any prose can hold."""
    # A word counts once for each way that stems begin, so that a long franchise does not make its own name common.
    openings = {(word, name.stem[:2]) for work in works for name in work.names for word in name.words}
    in_names = Counter(word for word, _ in openings)
    in_prose = Counter(chain.from_iterable(work.synopsis.split() for work in works[:_SYNOPSES_READ]))
    scale = math.log(max(len(works), _SMALLEST_CATALOGUE))
    return {word: max(1 - math.log(count + in_prose[word]) / scale, 0) for word, count in in_names.items()}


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
