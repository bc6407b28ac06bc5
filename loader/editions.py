"""Paths -> editions: each data set's checked tables and spooled votes. Nothing here touches a database."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from cypher.errors import BadInput
from cypher.reporter import SILENT, Reporter
from loader.checking import checked_tables
from loader.files import files_at
from loader.layouts.declaration import Fixed, Layout
from loader.layouts.own import TABLES
from loader.layouts.public import PUBLIC
from loader.recognition import KnownFile, recognise
from loader.spool import Lists, Sample, Spool
from loader.tables import SCHEMAS
from loader.votes import vote_batches

_PUBLIC_RANKS = {layout.name: layout.rank for layout in PUBLIC}


@dataclass
class Edition:
    """What the given files say for one data set. A table or a column that is absent says nothing."""

    source: str
    layout: Layout
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    credit_kinds: set[str] = field(default_factory=set)
    votes: Spool | None = None
    skipped: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def title_ids(self) -> list[int]:
        """The titles that it names, and so can bring into a catalogue."""
        anime = self.tables.get("anime")
        return [] if anime is None or "title" not in anime else anime["anime_id"][anime["title"].notna()].tolist()

    def count_votes(self, lists: Lists, unmatched: int) -> None:
        self.counts.update({"users": len(lists.users), "votes": len(lists.user), "unmatched": unmatched})
        self.skipped["repeated votes"] += lists.repeats


def rank_of(source: str) -> int:
    return _PUBLIC_RANKS.get(source, TABLES.rank)


def read_editions(
    paths: Sequence[Path],
    scratch: Path,
    reporter: Reporter = SILENT,
    *,
    source: str | None = None,
    sample: Sample | None = None,
) -> list[Edition]:
    """Read and check every file. `source` names a data set in our own layout; votes wait in `scratch`."""
    editions: dict[str, Edition] = {}
    files: dict[str, list[KnownFile]] = {}
    folders: dict[str, Path] = {}
    for path in paths:
        for known, skipped in _known_files(path, reporter):
            name = known.layout.name
            if known.layout is TABLES:
                folder = _folder_of(known, path)
                name = _own_source_name(source or re.sub(r"(\.[A-Za-z]+)+$", "", folder.name) or "data")
                if source is None and folders.setdefault(name, folder) != folder:
                    raise BadInput(f"{folders[name]} and {folder} would both be named '{name}'. Rename one.")
            editions.setdefault(name, Edition(name, known.layout)).skipped.update(skipped)
            files.setdefault(name, []).append(known)
    if source and all(edition.layout is not TABLES for edition in editions.values()):
        raise BadInput("--source names a data set in anigraph's own layout, and these files are of a public one.")
    if len(sites := {edition.layout.site: name for name, edition in editions.items()}) > 1:
        raise BadInput(f"{' and '.join(sites.values())} carry the ids of different sites, which cannot be mixed.")
    for number, (name, edition) in enumerate(editions.items()):
        # In the layout's order, because a later vote replaces an earlier one.
        in_order = sorted(files[name], key=lambda known: known.layout.files.index(known.shape))
        _read_tables(edition, [known for known in in_order if known.shape.parts], reporter)
        if vote_files := [known for known in in_order if known.shape.votes]:
            edition.votes = Spool(scratch / f"votes-{number}", sample)
            for known in vote_files:
                _spool_votes(known, edition.votes, edition.skipped, reporter)
    return list(editions.values())


def _known_files(path: Path, reporter: Reporter) -> list[tuple[KnownFile, Counter[str]]]:
    files, found, unused = files_at(path), [], []
    for file in files:
        skipped: Counter[str] = Counter()
        if known := recognise(file, skipped, required=len(files) == 1):
            found.append((known, skipped))
        else:
            unused.append(file.path.name)
    if not found:
        raise BadInput(f"{path} holds no file of a known layout. docs/data-sets.md lists the layouts.")
    if unused:
        reporter.notice(f"Not read, being of no known layout: {', '.join(unused)}")
    return found


def _folder_of(known: KnownFile, given: Path) -> Path:
    """What a data set in our own layout is named after: its folder or archive, or a lone file with its own name."""
    file = known.table.file
    path = Path(file.path).absolute()
    if path.parent.name.casefold().startswith(f"{file.stem}."):  # An archive of this file alone.
        path = path.parent
    is_lone = path == given.absolute() and file.stem != known.shape.stem
    return path if is_lone else path.parent.resolve()


def _own_source_name(name: str) -> str:
    plain = name.replace(":", "-").strip()
    return f"{plain}-tables" if plain in _PUBLIC_RANKS else plain


def _read_tables(edition: Edition, files: list[KnownFile], reporter: Reporter) -> None:
    parts: dict[str, list[pd.DataFrame]] = {}
    for known in files:
        with reporter.task(f"Reading {known.table.file.path.name}"):
            for part, frame in checked_tables(known, edition.skipped):
                if part.table == "anime" and frame.empty:
                    raise BadInput(f"{known.table.file} has a header and no titles.")
                if part.table == "credits":
                    kind = part.fields["kind"]
                    edition.credit_kinds |= {kind.text} if isinstance(kind, Fixed) else {"staff", "voice"}
                parts.setdefault(part.table, []).append(frame)
    for table, frames in parts.items():
        joined = pd.concat(frames, ignore_index=True)
        if len(frames) > 1 and (key := SCHEMAS[table].key):
            joined = joined.groupby(key, sort=False, as_index=False).first()
        edition.tables[table] = joined.astype(object).where(joined.notna(), None)


def _spool_votes(known: KnownFile, spool: Spool, skipped: Counter[str], reporter: Reporter) -> None:
    columns = known.shape.votes
    assert columns is not None
    with reporter.task(f"Reading {known.table.file.path.name}"):
        for batch in vote_batches(known, skipped):
            spool.add(batch, columns.user_prefix, named=columns.users_are_named)
