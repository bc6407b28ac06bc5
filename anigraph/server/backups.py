"""Backups, which are Neo4j's own dump files."""

import os
import sys
import time
from pathlib import Path

from anigraph.server import store
from anigraph.server.admin import run_admin
from anigraph.server.managed import ManagedServer
from anigraph.server.settings import CHECKPOINT_SECONDS
from anigraph.server.staging import staging
from cypher.catalogue import find_catalogue
from cypher.errors import AnigraphError, BadInput, ServerUnreachable
from cypher.reporter import Reporter


def back_up(server: ManagedServer, file: Path, reporter: Reporter) -> None:
    """Write the dump under another name, and rename it when whole. The caller holds the writing lock."""
    partial = file.with_name(f"{file.name}.anigraph-partial")
    partial.unlink(missing_ok=True)  # A killed backup's tool may still be writing to it.
    was_running = server.running() is not None
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as dump:
            # Only a store that was closed cleanly can be dumped, and a start recovers one whose server was killed.
            server.start(reporter)
            if sys.platform == "win32":  # There a stop is a kill, so the last write's checkpoint must come first.
                time.sleep(2 * CHECKPOINT_SECONDS)
            with server.stopped(reporter), reporter.task("Writing the backup"):
                run_admin(server.home, ["dump", store.DATABASE, "--to-stdout"], "write the backup", stdout=dump)
            os.fsync(dump.fileno())
        partial.replace(file)
    except (AnigraphError, OSError):
        if was_running:
            server.start(reporter)
        raise
    finally:
        partial.unlink(missing_ok=True)
    if was_running:
        server.start(reporter)


def restore(server: ManagedServer, file: Path, reporter: Reporter) -> None:
    """Unpack the dump apart, and swap it in once a server has opened it. The caller holds the writing lock."""
    was_running = server.running() is not None
    with staging(server.home, reporter) as staged:
        trial = ManagedServer(staged)
        try:
            with file.open("rb") as dump, reporter.task("Reading the backup"):
                run_admin(staged, ["load", store.DATABASE, "--from-stdin"], "read it", stdin=dump)
            with reporter.task("Checking the backup"), trial.connect() as graph:
                find_catalogue(graph)
        except ServerUnreachable as error:
            raise BadInput(f"{file} was not restored, and nothing changed. Neo4j cannot open its database.") from error
        except AnigraphError as error:
            raise BadInput(f"{file} was not restored, and nothing changed. {error}") from error
        trial.stop()
        with server.stopped(reporter):
            store.commit_staged(server.home)
    if was_running:
        server.start(reporter)
