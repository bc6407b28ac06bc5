"""How long work tells its caller what it is doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Reporter:
    """Says nothing. The CLI passes a subclass that writes to standard error."""

    def notice(self, message: str) -> None:
        """Pass on one line that the user should read."""

    @contextmanager
    def task(self, description: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
        """Span a piece of work, yielding a function to call with each amount done."""
        yield lambda amount: None


SILENT = Reporter()
