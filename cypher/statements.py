"""The `.cypher` files of this package, by name."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def statement(name: str) -> str:
    """The text of a file such as `queries/recommend`."""
    return (FOLDER / f"{name}.cypher").read_text(encoding="utf-8")
