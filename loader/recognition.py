"""Tells which layout a file has, from its header."""

from collections import Counter
from dataclasses import dataclass

from cypher.errors import BadInput
from loader.files import InputFile
from loader.layouts.declaration import FileLayout, Layout
from loader.layouts.own import TABLES
from loader.layouts.public import ANN_2016, MANAMI, PUBLIC
from loader.offline_database import is_offline_database, open_offline_database
from loader.tabular import NotATable, Table, open_table

_KNOWN = [(layout, shape) for layout in (TABLES, *PUBLIC) if layout is not MANAMI for shape in layout.files]
_USUAL_STEMS = {shape.stem for layout in (TABLES, *PUBLIC) for shape in layout.files}
_PLAIN_VOTES = {"user_id", "anime_id", "score", "rating", "status"}


@dataclass(frozen=True)
class KnownFile:
    layout: Layout
    shape: FileLayout
    table: Table


def recognise(file: InputFile, skipped: Counter[str], *, required: bool) -> KnownFile | None:
    """The file with its layout. A file of no layout is an error if it is `required` or named as one of a layout's."""
    try:
        if is_offline_database(file):
            return KnownFile(MANAMI, MANAMI.files[0], open_offline_database(file, skipped))
        table = open_table(file, lambda columns: _candidates(file, columns))
    except NotATable:
        if required or file.stem in _USUAL_STEMS:
            raise
        return None
    if table is None:
        if required or file.stem in _USUAL_STEMS:
            raise BadInput(_no_layout(file))
        return None
    candidates = _candidates(file, table.columns)
    if {shape.stem for _, shape in candidates} == {"topics", "companies"}:
        raise BadInput(f"{file} could hold topics or companies. Start its name with 'topics' or 'companies'.")
    layout, shape = max(candidates, key=lambda known: (len(known[1].signature), known[1].stem == file.stem))
    return KnownFile(layout, shape, table)


def _candidates(file: InputFile, columns: list[str]) -> list[tuple[Layout, FileLayout]]:
    header = set(columns) - {""}
    fitting = [(layout, shape) for layout, shape in _KNOWN if shape.signature <= header]
    named = [(layout, shape) for layout, shape in fitting if shape.stem == file.stem]
    return named or [(layout, shape) for layout, shape in fitting if _fits_unnamed(layout, shape, file, header)]


def _fits_unnamed(layout: Layout, shape: FileLayout, file: InputFile, header: set[str]) -> bool:
    """Whether a header is proof enough of a layout when the file lacks its usual name."""
    if layout is ANN_2016:
        return header == shape.signature
    if layout is not TABLES:
        return not shape.signature <= _PLAIN_VOTES
    if named := [other for other in TABLES.files if file.stem.startswith(other.stem)]:
        return shape in named or (shape.votes is not None and "title" not in header)
    return "title" not in header if shape.votes else header <= set(shape.columns)


def _no_layout(file: InputFile) -> str:
    usual = [shape for _, shape in _KNOWN if shape.stem == file.stem]
    seen = open_table(file, lambda columns: any(shape.signature & set(columns) for shape in usual))
    if seen is None:
        return f"{file} has no header of a known layout. docs/data-sets.md lists the layouts and their columns."
    lacking = min((sorted(shape.signature - set(seen.columns)) for shape in usual), key=len)
    return f"{file}, row {max(seen.header_row, 1)}: the header lacks the column {', '.join(lacking)}."
