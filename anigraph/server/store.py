"""Replaces the database's files, so that a kill at any moment leaves the old store or the new one.

A new store is made in `staging`. Renaming that to `incoming` commits it: from then on, any start finishes the move.
"""

import shutil
from pathlib import Path

from anigraph.server.home import STARTED, Home

DATABASE = "neo4j"
_SYSTEM = "system"


def _parts(database: str) -> tuple[Path, Path]:
    return Path("databases", database), Path("transactions", database)


_PARTS = _parts(DATABASE)


def has_store(home: Home) -> bool:
    return any((data / _PARTS[0]).is_dir() for data in (home.data, _incoming(home)))


def store_bytes(home: Home) -> int:
    return sum(path.stat().st_size for path in (home.data / _PARTS[0]).rglob("*") if path.is_file())


def commit_staged(home: Home) -> None:
    """Put the staged store in the old one's place. The server must be stopped."""
    finish_swap(home)
    staged = home.staging.data
    for part in _PARTS:
        (staged / part).mkdir(parents=True, exist_ok=True)
    staged.rename(_incoming(home))
    finish_swap(home)


def finish_swap(home: Home) -> None:
    incoming = _incoming(home)
    if incoming.exists():
        _creation_mark(home, DATABASE).unlink(missing_ok=True)
    for part in _PARTS:
        if (incoming / part).exists():
            remove(home.data / part)
            (home.data / part).parent.mkdir(parents=True, exist_ok=True)
            (incoming / part).rename(home.data / part)
    remove(incoming)


def begin_start(home: Home) -> None:
    """Mark the databases that this start will create, first discarding any that a killed start left half made."""
    if STARTED in home.printed():  # It came up, though its command did not live to see it.
        end_start(home)
    home.log.unlink(missing_ok=True)
    for database in (_SYSTEM, DATABASE):
        if _creation_mark(home, database).exists():
            _discard(home, database)
        if not any((home.data / part).exists() for part in _parts(database)):
            _creation_mark(home, database).touch()


def end_start(home: Home) -> None:
    for database in (_SYSTEM, DATABASE):
        _creation_mark(home, database).unlink(missing_ok=True)


def forget_logins(home: Home) -> None:
    """The system database holds the logins, and none of the graph."""
    _discard(home, _SYSTEM)


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def _discard(home: Home, database: str) -> None:
    for part in _parts(database):
        remove(home.data / part)


def _creation_mark(home: Home, database: str) -> Path:
    return home.neo4j / f"creating-{database}"


def _incoming(home: Home) -> Path:
    return home.neo4j / "incoming"
