"""Finds the one title that a name in a list can mean. Unlike a TITLE argument, it never prefers the more popular."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cypher.graph import Graph, Row
from cypher.names import compact_key

_ADVERT_TYPES = ("Music", "PV", "CM")
_QUALIFIER = re.compile(r"\s\((\d{4}|TV|Movie|OVA|ONA)\)$", re.IGNORECASE)
_ENDING = re.compile(r"[^\w\s]*$")
_ORDINALS = ["1st", "2nd", "3rd", *(f"{number}th" for number in range(4, 10))]
_WORDS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_SEASONS = [
    [f"season {number}", f"{ordinal} season", f"{word} season", f"s{number}", f"{number}", roman]
    for number, (ordinal, word, roman) in enumerate(zip(_ORDINALS, _WORDS, _ROMAN, strict=True), start=1)
]
_SEASON_WORDINGS = {wording: wordings for wordings in _SEASONS for wording in wordings[:5]}
_FILM = re.compile(r"(.+?):? (?:the )?movie(?: \d+| [ivx]+)?(?::| -) (.+)")
_SEASON = re.compile(rf":? ({'|'.join(_SEASON_WORDINGS)})$")
_key = cache(compact_key)


class Finding(NamedTuple):
    anime_id: int | None
    candidates: list[Row]
    """What it could be, when that is not certain."""


def find_titles(graph: Graph, names: Collection[str]) -> dict[str, Finding]:
    keys = {name: [key for form in _forms(name) if (key := _key(form))] for name in names}
    wanted = {key: True for each in keys.values() for key in each}
    bearers = defaultdict(list)
    for row in graph.read("lists/titles_by_name", keys=wanted) if wanted else []:
        for key in row["keys"]:
            bearers[key].append(row["title"])
    return {
        name: _finding(name, list({title["id"]: title for key in each for title in bearers[key]}.values()))
        for name, each in keys.items()
    }


def _forms(name: str) -> Iterator[str]:
    yield from _spellings(name)
    yield from _spellings(_QUALIFIER.sub("", name))
    yield from _rewordings(name)
    yield from _film_wordings(name)


def _spellings(name: str) -> set[str]:
    plain = _plain(name)
    return {plain, plain.replace(" & ", " and "), plain.replace(" and ", " & ")}


def _film_wordings(name: str) -> list[str]:
    """For `Stem Movie 2: Subtitle`, the ways that sites name the same film."""
    found = _FILM.fullmatch(_plain(name))
    return [f"{found[1]} {word} {found[2]}" for word in ("", "movie", "the movie")] if found else []


def _rewordings(name: str) -> list[str]:
    """The name with its season written in each other usual way, and with or without a leading article."""
    plain = _plain(name)
    forms = [plain.removeprefix("the ") if plain.startswith("the ") else f"the {plain}"]
    if season := _SEASON.search(plain):
        forms += [f"{plain[: season.start()]} {wording}" for wording in _SEASON_WORDINGS[season[1]]]
    return forms


def _finding(name: str, titles: list[Row]) -> Finding:
    fitting: list[Row] = next(filter(None, _tiers(name, titles)), [])
    # Theme songs and trailers bear the names of the works that they are for.
    works = [title for title in fitting if title["type"] not in _ADVERT_TYPES] or fitting
    # A sequel or a special is no rival of the title that it follows, when the name is that one's own to the letter.
    owners = [title["id"] for title in works if _plain(title["title"]) == _plain(name)]
    if len(owners) == 1:
        works = [title for title in works if owners[0] not in (title["requires"] or ())]
    if len(works) == 1 and _ends_alike(name, works[0]):
        return Finding(works[0]["id"], [])
    return Finding(None, sorted(works or titles, key=lambda title: (title["year"] or 9999, title["id"])))


def _tiers(name: str, titles: list[Row]) -> Iterator[list[Row]]:
    """The titles that fit a name, from the closest kind of fit to the loosest."""
    named = _bearers(titles, _spellings(name), _main_names)
    yield [title for title in named if _is_marked_alike(name, _main_names(title))]
    yield named
    if qualifier := _QUALIFIER.search(name):
        bare = name[: qualifier.start()]
        qualified = [
            title for title in titles if qualifier[1].casefold() in (str(title["year"]), _plain(title["type"] or ""))
        ]
        yield from _tiers(bare, qualified)
    yield _bearers(titles, _spellings(name), _all_names)
    yield _bearers(titles, _rewordings(name), _all_names)
    yield _bearers([title for title in titles if title["type"] == "Movie"], _film_wordings(name), _all_names)


def _bearers(titles: list[Row], forms: Iterable[str], names: Callable[[Row], list[str]]) -> list[Row]:
    keys = set(map(_key, forms))
    return [title for title in titles if not keys.isdisjoint(map(_key, names(title)))]


def _is_marked_alike(name: str, names: list[str]) -> bool:
    keys, marks = set(map(_key, _spellings(name))), _closing_marks(name)
    return any(_key(each) in keys and _closing_marks(each) == marks for each in names)


def _ends_alike(name: str, title: Row) -> bool:
    """Closing marks tell a sequel from its start, as in New Game!!. So a name may lack them, but not have others."""
    marks = _closing_marks(name)
    return not marks or any(marks == _closing_marks(each) for each in _all_names(title))


def _closing_marks(name: str) -> str:
    ending = _ENDING.search(_plain(_QUALIFIER.sub("", name)))
    return ending[0].strip('"”)]>-~') if ending else ""


def _main_names(title: Row) -> list[str]:
    """With each name also as it is without a year or a type, so that a remake is its original's rival."""
    names = [name for name in (title["title"], title["title_english"], title["title_japanese"]) if name]
    return names + [_QUALIFIER.sub("", name) for name in names if name.endswith(")")]


def _all_names(title: Row) -> list[str]:
    return _main_names(title) + (title["synonyms"] or [])


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
