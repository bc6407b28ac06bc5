"""The words in which a layout is declared."""

from collections.abc import Callable
from dataclasses import dataclass

Wording = Callable[..., str | list[str]]


class Cell:
    """A value made from a row's `columns`. `read` rewords it for our table's parser; a list gives a row an item."""

    def __init__(self, *columns: str, read: Wording | None = None) -> None:
        self.columns, self.read = columns, read


@dataclass(frozen=True)
class Fixed:
    """The same text in every row."""

    text: str


class Part:
    """What a file gives to one of our tables: a column's name, a `Cell` or a `Fixed` for each of our columns."""

    def __init__(self, table: str, /, *same_named: str, **fields: str | Cell | Fixed) -> None:
        self.table = table
        named: dict[str, str | Cell | Fixed] = {name: name for name in same_named} | fields
        self.fields = {name: Cell(field) if isinstance(field, str) else field for name, field in named.items()}


@dataclass(frozen=True)
class VoteColumns:
    user: str = "user_id"
    score: tuple[str, ...] = ("score", "rating")
    status: Cell | Fixed = Cell("status")  # noqa: RUF009
    user_prefix: str = ""
    """Sets a file's users apart where it numbers them differently from the rest of its data set."""

    @property
    def users_are_named(self) -> bool:
        return self.user == "username"


class FileLayout:
    """One file, known by the columns in `signature`. Its usual `stem` settles a tie."""

    def __init__(self, stem: str, signature: str, *parts: Part, votes: VoteColumns | None = None) -> None:
        self.stem, self.signature, self.parts, self.votes = stem, frozenset(signature.split()), parts, votes

    @property
    def columns(self) -> list[str]:
        """Every column that the parts read."""
        cells = (field for part in self.parts for field in part.fields.values() if isinstance(field, Cell))
        return list(dict.fromkeys(column for cell in cells for column in cell.columns))


@dataclass(frozen=True)
class Layout:
    name: str
    rank: int
    """Where data sets disagree on a value, the highest rank wins. A public one's rank is its year."""
    files: tuple[FileLayout, ...]
    site: str = "mal"
    missing: frozenset[str] = frozenset()
    """How it writes an unknown value. A title is never taken for one."""


GAP_FILLER = 0
"""The rank of a data set whose topics and companies go only to titles that have none."""
