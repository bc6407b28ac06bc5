"""Locks between commands. The system frees one when its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cypher.reporter import Reporter

if TYPE_CHECKING:
    from filelock import BaseFileLock


@cache
def _lock_on(path: Path) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(path)


def is_held(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with _lock_on(path).acquire(timeout=0):
            return False
    except TimeoutError:
        return True


@contextmanager
def holding(path: Path, reporter: Reporter, waiting_for: str) -> Iterator[None]:
    """Hold a lock, saying so if that means waiting. A holder may take it again."""
    lock = _lock_on(path)
    try:
        lock.acquire(timeout=0)
    except TimeoutError:
        reporter.notice(f"Waiting for another anigraph command, which is {waiting_for} ...")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
