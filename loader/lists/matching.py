"""Matches a list's entries to the catalogue's titles, without storing anything."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cypher.catalogue import require_catalogue
from cypher.errors import BadInput
from cypher.graph import Graph, Row
from loader.lists.by_title import find_titles
from loader.lists.entries import ID_KINDS, Entry, Listing
from loader.lists.reading import read_list


@dataclass(frozen=True)
class MatchedList:
    entries: list[Row]
    """Each has `anime_id`, `score` and `status`; the last two can be None."""
    unmatched: list[Row]
    """Each has `title`, every kind of id, `score`, `status`, `by_title`, and the `candidates` that its title fits."""
    notices: list[str]

    @property
    def summary(self) -> str:
        everything = self.entries + self.unmatched
        statuses = Counter(entry["status"].replace("_", " ") for entry in everything if entry["status"])
        details = [f"{sum(entry['score'] is not None for entry in everything):,} scored"]
        details += [f"{count:,} {status}" for status, count in statuses.most_common()]
        noun = "entry" if len(everything) == 1 else "entries"
        return f"{len(everything):,} {noun} ({', '.join(details)}): {len(self.entries):,} matched, {len(self.unmatched):,} unmatched"


def match_file(graph: Graph, path: Path) -> MatchedList:
    """Read any list file, and match it."""
    return match_list(graph, read_list(path))


def match_list(graph: Graph, listing: Listing) -> MatchedList:
    has_ids = any(entry.ids for entry in listing.entries)
    site = require_catalogue(graph).site
    if has_ids and not listing.typed and site != "mal":
        raise BadInput(f"{listing.source} needs a catalogue in MyAnimeList's ids, and this one has those of '{site}'.")
    # Where an export has ids, an entry without one is a title that the site lacks, and its name would mislead.
    named = [entry for entry in listing.entries if not entry.ids] if listing.typed or not has_ids else []
    findings = find_titles(graph, {_usable_title(listing, entry) for entry in named})
    by_id = _titles_by_id(graph, listing.entries)
    matched: dict[Any, Entry] = {}
    unmatched: dict[Any, Entry] = {}
    for entry in listing.entries:
        ids = entry.ids
        anime_id = next((by_id[each] for each in ids.items() if each in by_id), None)
        if not ids and entry.title in findings:
            anime_id = findings[entry.title].anime_id
        if anime_id is not None:
            _keep(matched, anime_id, entry, listing)
        else:
            _keep(unmatched, tuple(ids.items()) or entry.title or entry.where, entry, listing)

    def waiting(entry: Entry) -> Row:
        finding = None if entry.ids else findings.get(entry.title or "")
        stated = {name: getattr(entry, name) for name in ("title", *ID_KINDS, "score", "status")}
        return stated | {"by_title": finding is not None, "candidates": finding.candidates if finding else []}

    repeats = len(listing.entries) - len(matched) - len(unmatched)
    return MatchedList(
        [{"anime_id": anime_id, "score": entry.score, "status": entry.status} for anime_id, entry in matched.items()],
        [waiting(entry) for entry in unmatched.values()],
        listing.notices
        + ([f"Entries that name the same title as another, and count once: {repeats:,}."] if repeats else []),
    )


def _usable_title(listing: Listing, entry: Entry) -> str:
    if not entry.title:
        raise BadInput(f"{listing.source}, {entry.where}: there is neither a title nor an id.")
    if "\N{REPLACEMENT CHARACTER}" in entry.title:
        raise BadInput(
            f"{listing.source}, {entry.where}: the title '{entry.title}' is garbled. Save the file as UTF-8."
        )
    return entry.title


def _titles_by_id(graph: Graph, entries: list[Entry]) -> dict[tuple[str, int], int]:
    ids = {kind: [value for entry in entries if (value := getattr(entry, kind))] for kind in ID_KINDS}
    [found] = graph.read("lists/titles_by_id", **ids)
    own = {("anime_id", each): each for each in found.pop("anime_id")}
    return own | {(kind, theirs): ours for kind, pairs in found.items() for theirs, ours in pairs}


def _keep(kept: dict[Any, Entry], key: Any, entry: Entry, listing: Listing) -> None:
    """A site can split one title in two, and its first scored entry stands. Typed rows that disagree are an error."""
    first = kept.setdefault(key, entry)
    if first is entry:
        return
    if listing.typed and (first.score, first.status) != (entry.score, entry.status):
        raise BadInput(
            f"{listing.source}: {first.where} and {entry.where} name the same title with another score or status. "
            "Remove one of them."
        )
    if first.score is None and (entry.score is not None or first.status == "planned"):
        kept[key] = entry
