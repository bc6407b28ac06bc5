"""A recognised file -> checked tables. A cell that cannot be used is an error with its file, row and cause."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cypher.errors import BadInput
from loader.cells import Unlisted
from loader.files import InputFile
from loader.layouts.declaration import Cell, Fixed, Part
from loader.layouts.own import TABLES
from loader.recognition import KnownFile
from loader.tables import SCHEMAS, Parser


def bad_cell(file: InputFile, row: int, column: str, text: str, cause: object) -> BadInput:
    shown = f" {text[:60]!r}" if text else ""
    return BadInput(f"{file}, row {row}: {column}{shown} {cause}.")


def checked_tables(known: KnownFile, skipped: Counter[str]) -> Iterator[tuple[Part, pd.DataFrame]]:
    """Each part that the file has columns for, as a frame of Python values with None for unknown."""
    text = known.table.frame(known.shape.columns)
    for part in known.shape.parts:
        fields = {
            name: field
            for name, field in part.fields.items()
            if isinstance(field, Fixed) or set(field.columns) <= set(text.columns)
        }
        required = [name for name in SCHEMAS[part.table].required if name in part.fields]
        if set(required) <= set(fields):
            frame = _PartReader(known, part.table, text, skipped).read(fields, required)
            yield part, _without_repeats(known, part.table, frame, skipped)


class _PartReader:
    def __init__(self, known: KnownFile, table: str, text: pd.DataFrame, skipped: Counter[str]) -> None:
        self._known, self._parsers, self._text, self._skipped = known, SCHEMAS[table].parsers, text, skipped

    def read(self, fields: dict[str, Cell | Fixed], required: list[str]) -> pd.DataFrame:
        if "start_date" in fields and "year" not in fields:
            fields = fields | {"year": fields["start_date"]}
        columns = {name: self._column(name, field, name in required) for name, field in fields.items()}
        frame = pd.DataFrame(columns, index=self._text.index, dtype=object)
        if listed := [name for name, values in columns.items() if len(values) and isinstance(values[0], list)]:
            frame = frame.explode(listed).dropna(subset=required).astype(object)
        return frame

    def _column(self, name: str, field: Cell | Fixed, required: bool) -> NDArray[np.object_]:
        parser = self._parsers[name]
        if isinstance(field, Fixed):
            return np.full(len(self._text), parser(field.text), object)
        texts = [self._text[column] for column in field.columns]
        codes, distinct = pd.factorize(reduce(lambda joined, column: joined + "\x1f" + column, texts))
        values = np.empty(len(distinct), object)
        for code, text in enumerate(distinct.tolist()):
            try:
                values[code] = self._value(text, field, parser, name)
                if required and values[code] is None:
                    raise ValueError("has no value")
            except ValueError as cause:
                row = self._text.index[int(np.argmax(codes == code))]
                raise bad_cell(self._known.table.file, row, field.columns[0], text, cause) from None
        return values[codes]

    def _value(self, text: str, field: Cell, parser: Parser, name: str) -> Any:
        if text in self._known.layout.missing and name != "title":
            text = ""
        if field.read is None:
            return self._parsed(text, parser, name)
        worded = field.read(*text.split("\x1f", len(field.columns) - 1))
        if isinstance(worded, list):
            return [self._parsed(item.strip(), parser, name) for item in worded]
        return self._parsed(worded, parser, name)

    def _parsed(self, text: str, parser: Parser, name: str) -> Any:
        try:
            return parser(text)
        except Unlisted:
            # Whoever downloads a public data set cannot correct it.
            if self._known.layout is TABLES:
                raise
            self._skipped[f"unknown wording of {name} ({text[:30]!r})"] += 1
            return None


def _without_repeats(known: KnownFile, table: str, frame: pd.DataFrame, skipped: Counter[str]) -> pd.DataFrame:
    key = SCHEMAS[table].key
    if key is None or not frame[key].duplicated().any():
        return frame
    distinct = frame.drop_duplicates()
    clashing = distinct[key].duplicated()
    if known.layout is TABLES and clashing.any():
        value = distinct[key][clashing].iloc[0]
        first, second = distinct.index[distinct[key] == value][:2]
        raise bad_cell(known.table.file, second, key, str(value), f"is also in row {first}, with other values")
    kept = distinct[~clashing]
    skipped[f"repeated rows of {table}"] += len(frame if known.layout is TABLES else distinct) - len(kept)
    return kept
