"""Loads data sets into a target: by the bulk importer when its own database is empty, and otherwise over Bolt."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow

from anigraph.connection import Target
from anigraph.scratch import scratch_folder
from anigraph.server import store
from anigraph.server.managed import ManagedServer
from anigraph.server.memory import plan_memory
from cypher.catalogue import find_catalogue
from cypher.errors import BadInput
from cypher.machine import MB, machine_mb
from cypher.reporter import SILENT, Reporter
from loader.bulk import write_import_files
from loader.editions import Edition, read_editions
from loader.journal import Journal
from loader.lists.storing import attach_by_title
from loader.merging import merged
from loader.schema import create_schema, has_other_indexes
from loader.snapshot import Snapshot
from loader.spool import Sample
from loader.writing import is_empty, require_titles, write_editions


class BadFile(BadInput):
    """The files failed their checks, before the database was touched."""


def load(
    target: Target,
    paths: Sequence[Path],
    reporter: Reporter = SILENT,
    *,
    source: str | None = None,
    starter: bool = False,
    sample: Sample | None = None,
    alongside: bool = False,
) -> bool:
    """Check every file, then write. Say whether the graph changed.

    `source` names a data set in our own layout, in place of its folder's name. `starter` marks the catalogue as the
    demo's, which the first real load replaces. `alongside` allows a database that holds someone else's data.
    """
    with scratch_folder() as scratch:
        try:
            editions = read_editions(paths, scratch, reporter, source=source, sample=sample)
        except BadInput as error:
            raise BadFile(f"{error} Nothing was written.") from error
        with target.writing(alongside=alongside):
            server = target.managed
            if server is not None and _imported(server, editions, scratch, reporter, starter):
                changed = True
            else:
                with target.connect() as graph:
                    before = find_catalogue(graph)
                    changed = write_editions(
                        graph, editions, reporter, starter=starter, alongside=alongside, named=source is not None
                    )
                    attach_by_title(graph)
                if server is not None and before is not None and before.starter:
                    _resize(server, reporter)
    for edition in editions:
        _report(edition, reporter)
    return changed


def _is_vacant(server: ManagedServer, reporter: Reporter) -> bool:
    if not server.has_store:
        return True
    with server.connect(reporter) as graph:
        return is_empty(graph) and not has_other_indexes(graph)


def _imported(server: ManagedServer, editions: list[Edition], scratch: Path, reporter: Reporter, starter: bool) -> bool:
    """Use the importer if the database is vacant. It replaces the store, so no write may be accepted meanwhile."""
    with server.controlling(reporter):
        if not _is_vacant(server, reporter):
            return False
        require_titles(editions)
        server.stop(reporter)
        with reporter.task("Preparing the import"):
            arguments = write_import_files(scratch / "import", merged(Snapshot(), editions), editions, starter=starter)
        for edition in editions:
            edition.tables.clear()  # The importer needs the memory.
        pyarrow.default_memory_pool().release_unused()
        server.bulk_import(arguments, reporter)
    with server.connect(reporter) as graph, reporter.task("Indexing"):
        create_schema(graph)
        Journal(graph, editions[0].layout.site, [edition.source for edition in editions], starter=starter).finish()
    return True


def _resize(server: ManagedServer, reporter: Reporter) -> None:
    """The server was sized for the starter. Restart it if the data that took its place calls for more."""
    if plan_memory(machine_mb(), store.store_bytes(server.home) // MB) != plan_memory(machine_mb(), 0):
        with server.stopped(reporter):
            server.start(reporter)


def _report(edition: Edition, reporter: Reporter) -> None:
    counts = +edition.counts
    unmatched = counts.pop("unmatched", 0)
    reporter.notice(f"{edition.source}: {_in_words(counts) or 'no titles, links or votes'}.")
    if edition.votes and edition.votes.users_kept < edition.votes.users_seen:
        reporter.notice(f"  The users are a sample of {edition.votes.users_seen:,}.")
    if unmatched:
        reporter.notice(f"  {unmatched:,} votes name a title that the catalogue lacks. They wait for it.")
    if skipped := +edition.skipped:
        reporter.notice(f"  Skipped: {_in_words(skipped)}.")


def _in_words(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {what}" for what, count in counts.items())
