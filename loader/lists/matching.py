"""Matches a list's entries to the catalogue's titles, without storing anything."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from cypher.catalogue import require_catalogue
from cypher.errors import BadInput
from cypher.graph import Graph, Row
from loader.lists.by_title import Finding, find_titles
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
        outcome = f"{len(self.entries):,} matched, {len(self.unmatched):,} unmatched"
        return f"{len(everything):,} {noun} ({', '.join(details)}): {outcome}"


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
    matched: dict[int, Entry] = {}
    unmatched = []
    for entry in _distinct(listing):
        finding = None if entry.ids else findings.get(entry.title or "")
        anime_id = (
            finding.anime_id if finding else next((by_id[each] for each in entry.ids.items() if each in by_id), None)
        )
        if anime_id is None:
            unmatched.append(_waiting(entry, finding))
        elif anime_id not in matched:
            matched[anime_id] = entry
        elif listing.typed:
            _require_agreement(listing, matched[anime_id], entry)
        else:
            # Another site splits this title in two. A scored part stands for it, and the other is kept aside.
            if matched[anime_id].score is None and entry.score is not None:
                matched[anime_id], entry = entry, matched[anime_id]
            unmatched.append(_waiting(entry, None))
    repeats = len(listing.entries) - len(matched) - len(unmatched)
    return MatchedList(
        [{"anime_id": anime_id, "score": entry.score, "status": entry.status} for anime_id, entry in matched.items()],
        unmatched,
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


def _distinct(listing: Listing) -> list[Entry]:
    firsts: dict[object, Entry] = {}
    for entry in listing.entries:
        first = firsts.setdefault(tuple(entry.ids.items()) or entry.title or entry.where, entry)
        _require_agreement(listing, first, entry)
    return list(firsts.values())


def _require_agreement(listing: Listing, first: Entry, second: Entry) -> None:
    if listing.typed and (first.score, first.status) != (second.score, second.status):
        raise BadInput(
            f"{listing.source}: {first.where} and {second.where} name the same title with another score or status. "
            "Remove one of them."
        )


def _waiting(entry: Entry, finding: Finding | None) -> Row:
    stated = {name: getattr(entry, name) for name in ("title", *ID_KINDS, "score", "status")}
    return stated | {"by_title": finding is not None, "candidates": finding.candidates if finding else []}
