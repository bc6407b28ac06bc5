"""Notices and progress bars, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cypher.reporter import Reporter


class TerminalReporter(Reporter):
    def notice(self, message: str) -> None:
        print(message, file=sys.stderr, flush=True)

    @contextmanager
    def task(self, description: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
        if not sys.stderr.isatty():
            self.notice(f"{description} ...")
            yield lambda amount: None
            return
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bars:
            yield partial(bars.advance, bars.add_task(escape(description), total=total))


TERMINAL = TerminalReporter()
