"""Writes a whole catalogue as the files of Neo4j's bulk importer."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv

from cypher.catalogue import FORMAT
from loader.editions import Edition
from loader.snapshot import TITLE_PROPERTIES, Snapshot
from loader.spool import Lists
from loader.votes import STATUS_NAMES, exact_scores

_BETWEEN_ITEMS = "\x1f"
_TYPES = {
    **dict.fromkeys(["episodes", "duration_minutes", "year", "anilist_id", "anidb_id", "kitsu_id"], "long"),
    **dict.fromkeys(["scored_by", "popularity", "members", "favorites"], "long"),
    **dict.fromkeys(["synonyms", "data_sets"], "string[]"),
    **{"score": "double", "histogram": "double[]", "start_date": "date", "adult": "boolean"},
}
_LINK_ENDS = {
    "HAS_TOPIC": ":START_ID(Anime),:END_ID(Topic)",
    "MADE_BY": ":START_ID(Anime),:END_ID(Company)",
    "RELATED_TO": ":START_ID(Anime),:END_ID(Anime)",
    "WORKED_ON": ":END_ID(Anime),:START_ID(Person)",
    "VOICED": ":END_ID(Anime),:START_ID(Person)",
}
_STATUS_TEXTS = pa.array(STATUS_NAMES, pa.string())


def write_import_files(folder: Path, facts: Snapshot, editions: Sequence[Edition], *, starter: bool) -> list[str]:
    """Write the files, and return the importer's arguments. The catalogue is marked as still loading."""
    files = _Files(folder)
    files.add(
        "nodes=Catalogue",
        "site,format:long,starter:boolean,complete:boolean,revision:long,loading:string[]",
        [[*map(_cell, (editions[0].layout.site, FORMAT, starter, False, 1, tuple(each.source for each in editions)))]],
    )
    _write_catalogue(files, facts)
    votes = _VoteFiles(files, np.array(list(facts.titles), np.int64))
    for edition in editions:
        for lists in edition.votes or ():
            votes.add(edition, lists)
    [titles] = (path for (option, _), path in files.paths.items() if option == "nodes=Anime")
    return [
        *(
            "--id-type=integer",
            "--array-delimiter=U+001F",
            "--ignore-empty-strings=true",
            "--max-off-heap-memory=256m",
            "--read-buffer-size=1m",
        ),
        *("--multiline-fields-format=v2", f"--multiline-fields={titles}"),
        *(f"--{option}={path}" for (option, _), path in files.paths.items()),
    ]


class _Files:
    """A file for each importer option and header, made on first use."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        self.paths: dict[tuple[str, str], Path] = {}

    def add(self, option: str, header: str, rows: Iterable[Sequence[Any]]) -> None:
        with self._path(option, header).open("a", encoding="utf-8", newline="") as stream:
            csv.writer(stream, lineterminator="\n").writerows(rows)

    def add_columns(self, option: str, header: str, *columns: Any) -> None:
        if len(columns[0]):
            with self._path(option, header).open("ab") as stream:
                options = pyarrow.csv.WriteOptions(include_header=False, quoting_style="none", batch_size=1 << 15)
                pyarrow.csv.write_csv(pa.table(list(columns), names=header.split(",")), stream, options)

    def _path(self, option: str, header: str) -> Path:
        if (option, header) not in self.paths:
            path = self.paths[option, header] = self._folder / f"{option.partition('=')[0]}-{len(self.paths)}.csv"
            path.write_text(f"{header}\n", encoding="utf-8", newline="")
        return self.paths[option, header]


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    return _BETWEEN_ITEMS.join(map(str, value)) if isinstance(value, tuple) else value


def _write_catalogue(files: _Files, facts: Snapshot) -> None:
    properties = ",".join(f"{name}:{_TYPES.get(name, 'string')}" for name in TITLE_PROPERTIES)
    files.add(
        "nodes=Anime",
        f":ID(Anime),id:long,{properties}",
        ((key, key, *map(_cell, map(title.get, TITLE_PROPERTIES))) for key, title in facts.titles.items()),
    )
    files.add("nodes=Person", ":ID(Person),id:long,name", ((key, key, name) for key, name in facts.people.items()))
    for link_type, links in facts.links.items():
        numbers: dict[int | str, int] = {}
        if (ends := facts.named_ends(link_type)) is not None:
            label = "Topic" if link_type == "HAS_TOPIC" else "Company"
            numbers = {key: number for number, key in enumerate(dict.fromkeys(key[1] for key in links))}
            rows = ((number, *ends[str(key)]) for key, number in numbers.items())
            files.add(f"nodes={label}", f":ID({label}),name,kind", rows)
        cells = {link: (_cell(link.data_sets), _cell(link.roles)) for link in set(links.values())}
        files.add(
            f"relationships={link_type}",
            f"{_LINK_ENDS[link_type]},kind,data_sets:string[],roles:string[]",
            ((title, numbers.get(other, other), kind, *cells[link]) for (title, other, kind), link in links.items()),
        )


class _VoteFiles:
    def __init__(self, files: _Files, title_ids: np.ndarray) -> None:
        self._files, self._title_ids = files, title_ids
        self._users = self._unmatched = 0

    def add(self, edition: Edition, lists: Lists) -> None:
        names = (f"{edition.source}:{user}" for user in lists.users)
        self._files.add("nodes=User", ":ID(User),id", enumerate(names, start=self._users))
        user = lists.user + self._users
        self._users += len(lists.users)
        matched, whole = np.isin(lists.anime_id, self._title_ids), lists.score == np.floor(lists.score)
        edition.count_votes(lists, unmatched=int((~matched).sum()))
        # A column has one type, and a whole score is stored as an integer.
        for score_type, chosen in (("long", whole), ("double", ~whole)):
            values = f"score:{score_type},status"
            found, lost = chosen & matched, chosen & ~matched
            ends = (user[found], lists.anime_id[found])
            header = f":START_ID(User),:END_ID(Anime),{values}"
            self._files.add_columns("relationships=RATED", header, *ends, *_values(lists, found, score_type))
            numbers = self._unmatched + np.arange(lost.sum())
            self._unmatched += len(numbers)
            entries = (numbers, lists.anime_id[lost], *_values(lists, lost, score_type))
            self._files.add_columns("nodes=Unmatched", f":ID(Unmatched),anime_id:long,{values}", *entries)
            self._files.add_columns("relationships=AWAITS", ":START_ID(User),:END_ID(Unmatched)", user[lost], numbers)


def _values(lists: Lists, chosen: np.ndarray, score_type: str) -> tuple[pa.Array, pa.Array]:
    scores = lists.score[chosen]
    typed = scores.astype(np.int8) if score_type == "long" else exact_scores(scores)
    return pa.array(typed, mask=scores == 0), _STATUS_TEXTS.take(lists.status[chosen])
