"""Rows on standard output, as a table, JSON or CSV."""

import csv
import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from importlib import import_module
from typing import Annotated, Any

import typer

from cypher.graph import Row

_FORMULA_START = ("=", "+", "-", "@", "\t", "\r")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Format(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"


FormatOption = Annotated[Format, typer.Option("--format", help="How to print the rows.", case_sensitive=False)]


def prepare_to_print(output: Format) -> None:
    """Import what draws tables, which a command can do while the server works."""
    if output is Format.table:
        import_module("rich.console")
        import_module("rich.table")


def print_rows(rows: Iterable[Row], output: Format, for_table: Callable[[Row], Row] = dict) -> None:
    """Print rows of plain values. `for_table` chooses and words the cells that a person sees."""
    if output is Format.json:
        _print_json(rows)
    elif output is Format.csv:
        _print_csv(rows)
    else:
        print_table([for_table(row) for row in rows])


def print_table(rows: Sequence[Row], heading: str | None = None) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    if not rows:
        print("No rows.", file=sys.stderr)
        return
    console = Console()
    if _least_width(rows) > console.width:
        for number, row in enumerate(rows, start=1):
            print_card(f"{heading or 'Row'} {number}", row)
        return
    table = Table(
        title=Text(_printable(heading), style="bold") if heading else None,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        show_edge=False,
        collapse_padding=True,
    )
    for name, value in rows[0].items():
        is_number = isinstance(value, int | float)
        table.add_column(Text(name), justify="right" if is_number else "left", no_wrap=is_number, overflow="fold")
    for row in rows:
        table.add_row(*(Text(_table_cell(value)) for value in row.values()))
    console.print(table)


def _least_width(rows: Sequence[Row]) -> int:
    """Numbers are never cut or folded, and text needs some room. Wider rows are printed as cards."""
    return sum(
        2 + (max(len(name), *(len(_table_cell(row[name])) for row in rows)) if isinstance(value, int | float) else 6)
        for name, value in rows[0].items()
    )


def print_card(heading: str, fields: Row) -> None:
    """One thing's labelled fields, less the empty ones."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    card = Table.grid(padding=(0, 2))
    card.add_column(style="cyan", max_width=24, overflow="fold")
    card.add_column(overflow="fold")
    for label, value in fields.items():
        if cell := _table_cell(value):
            card.add_row(Text(_printable(label)), Text(cell))
    Console().print(Text(_printable(heading), style="bold"), card)


def abridged(items: Sequence[str], most: int, separator: str) -> str:
    rest = [f"and {len(items) - most} more"] if len(items) > most else []
    return separator.join([*items[:most], *rest])


def _print_json(rows: Iterable[Row]) -> None:
    sys.stdout.write("[")
    for number, row in enumerate(rows):
        sys.stdout.write(("," if number else "") + "\n" + _json(row))
    sys.stdout.write("\n]\n")


def _print_csv(rows: Iterable[Row]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(map(_csv_cell, row))
        writer.writerow(map(_csv_cell, row.values()))


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _csv_cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return _json(value)
    # The apostrophe is how spreadsheets mark text, so that `=LOVE` is not run as a formula.
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_START) else value


def _table_cell(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return str(round(value, 6))
    if isinstance(value, list):
        return ", ".join(map(_table_cell, value))
    return _printable(_json(value) if isinstance(value, dict) else str(value))


def _printable(text: str) -> str:
    return _CONTROL_CHARACTERS.sub(" ", text)
