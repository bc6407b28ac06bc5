"""Replaces the database's files, so that a kill at any moment leaves the old store or the new one.

A new store is made in `staging`. Renaming that to `incoming` commits it: from then on, any start finishes the move.
"""

import shutil
from pathlib import Path

from anigraph.server.home import Home

DATABASE = "neo4j"
_PARTS = (Path("databases", DATABASE), Path("transactions", DATABASE))


def staging_home(home: Home) -> Home:
    return Home(home.neo4j / "staging")


def has_store(home: Home) -> bool:
    return any((data / _PARTS[0]).is_dir() for data in (home.data, _incoming(home)))


def store_bytes(home: Home) -> int:
    return sum(path.stat().st_size for path in (home.data / _PARTS[0]).rglob("*") if path.is_file())


def commit_staged(home: Home) -> None:
    """Put the staged store in the old one's place. The server must be stopped."""
    finish_swap(home)
    staged = staging_home(home).data
    for part in _PARTS:
        (staged / part).mkdir(parents=True, exist_ok=True)
    staged.rename(_incoming(home))
    finish_swap(home)


def finish_swap(home: Home) -> None:
    incoming = _incoming(home)
    for part in _PARTS:
        if (incoming / part).exists():
            remove(home.data / part)
            (home.data / part).parent.mkdir(parents=True, exist_ok=True)
            (incoming / part).rename(home.data / part)
    remove(incoming)


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def _incoming(home: Home) -> Path:
    return home.neo4j / "incoming"
