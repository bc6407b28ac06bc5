"""One ordinary table, as people save it (CSV with any usual separator, a spreadsheet, Parquet), as text columns.

This is the one reader of tables, for data sets and for typed lists:

    table = open_table(single_file(path), is_header=lambda columns: "title" in columns)
    frame = table.frame(["title", "score"], short_rows=True) if table else ...

Column names are reduced by `column_key`. Rows are numbered as a spreadsheet shows them. `loader.cells` turns the text
into numbers and dates.
"""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import itemgetter
from typing import Any

import charset_normalizer
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet
import python_calamine
from numpy.typing import NDArray

from cypher.errors import BadInput
from loader.cells import column_key
from loader.files import MEGABYTE, InputFile

MAX_ROWS = 5_000_000
MAX_BYTES = 512 * MEGABYTE
"""The limits for a table that is held whole. Votes stream, and have neither."""
MAX_SHEET_CELLS = 10_000_000
_FILLED_CELL = re.compile(rb"""\br=["']([A-Z]{1,9})(\d{1,12})["'][^<>/]*>""")
_SEPARATORS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp932"]
_KANA = re.compile("[ぁ-ヶ]")
_SAMPLE_BYTES = 4 * MEGABYTE
_HEADER_WITHIN_ROWS = 30
_SPREADSHEET_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CODED_TEXT = pa.dictionary(pa.int32(), pa.string())

HeaderTest = Callable[[list[str]], object]


class NotATable(BadInput):
    """A file is empty, or is not text."""


@dataclass(frozen=True)
class Batch:
    """Consecutive rows. A column is coded, so that each distinct text need be parsed only once."""

    rows: NDArray[np.int64]
    columns: dict[str, pa.Array]


def cell_text(value: Any) -> str:
    """A typed cell as text. A list's items are joined by bars."""
    match value:
        case None:
            return ""
        case float():
            return "" if value != value else str(int(value)) if value.is_integer() else repr(value)
        case datetime.date():
            return value.isoformat()
        case list():
            return "|".join(map(cell_text, value))
    return str(value)


def decoded(file: InputFile, data: bytes) -> charset_normalizer.CharsetMatch:
    """The reading of `data` as text: `str()` gives the text, and `.encoding` its encoding."""
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=99, preemptive_behaviour=False)
    if not readings:
        raise NotATable(f"{file} is not text in a known encoding. Save it as CSV in UTF-8.")
    # The library's own ranking takes titles such as `Mofu☆Mofu` for garbled text.
    return max(
        readings, key=lambda each: ("utf" in each.encoding, bool(_KANA.search(str(each))), each.encoding == "cp1252")
    )


class Table:
    """Rows of text under a header."""

    def __init__(self, file: InputFile, header: Sequence[str], header_row: int = 1) -> None:
        self.file = file
        self.columns = [column_key(name) for name in header]
        self.header_row = header_row

    def frame(self, columns: Iterable[str] | None = None, *, short_rows: bool = False) -> pd.DataFrame:
        """Those of `columns` that exist, trimmed, with "" for an empty cell, indexed by row number.

        Empty rows are left out. A row that ends early is an error, unless `short_rows` allows it.
        """
        places = self._places(columns)
        numbers: list[int] = []
        kept: list[tuple[str, ...]] = []
        pick = itemgetter(*places.values(), 0, 0)  # With the spare places it always gives a tuple.
        size, width = 0, len(self.columns)
        named_width = max(place for place, name in enumerate(self.columns) if name) + 1
        for number, cells in enumerate(self._rows(), start=self.header_row + 1):
            text = "".join(cells)
            size += len(text)
            if number > MAX_ROWS or size > MAX_BYTES:
                raise self._too_large()
            if not text.strip():
                continue
            if len(cells) != width:
                if "".join(cells[width:]).strip() or (len(cells) < named_width and not short_rows):
                    raise self._ragged(number, len(cells))
                cells = [*cells, *[""] * width]
            numbers.append(number)
            kept.append(pick(cells))
        texts = {name: [row[place] for row in kept] for place, name in enumerate(places)}
        return pd.DataFrame({name: _trimmed(column) for name, column in texts.items()}).set_axis(pd.Index(numbers))

    def batches(self, columns: Iterable[str], varied: str = "") -> Iterator[Batch]:
        """Those of `columns` that exist, a batch at a time. Cells are not trimmed, and rows can be empty.

        The `varied` column has too many distinct values to be worth coding, and may come as plain text.
        """
        frame = self.frame(columns)
        coded = {name: pa.array(frame[name].tolist(), pa.string()).dictionary_encode() for name in frame}
        yield Batch(frame.index.to_numpy(np.int64), coded)  # type: ignore[arg-type]

    def _rows(self) -> Iterator[Sequence[str]]:
        raise NotImplementedError

    def _places(self, columns: Iterable[str] | None) -> dict[str, int]:
        wanted = [name for name in (self.columns if columns is None else columns) if name and name in self.columns]
        if repeated := [name for name in wanted if self.columns.count(name) > 1]:
            raise BadInput(f"{self.file}, row {self.header_row}: two columns are named '{repeated[0]}'.")
        return {name: self.columns.index(name) for name in wanted}

    def _ragged(self, row: int, cells: int) -> BadInput:
        remedy = "The file may be cut short." if cells < len(self.columns) else "Quote a cell that holds the separator."
        return BadInput(f"{self.file}, row {row}: {cells} cells, where the header has {len(self.columns)}. {remedy}")

    def _too_large(self) -> BadInput:
        return BadInput(f"{self.file} is over the limit of {MAX_ROWS:,} rows and {MAX_BYTES // MEGABYTE} MB a table.")


def _trimmed(cells: list[str]) -> pd.Series:
    text = pc.utf8_trim_whitespace(pa.array(cells, pa.string()))
    # An apostrophe marks text that a spreadsheet would take for a formula, as in our own CSV output.
    text = pc.replace_substring_regex(text, "^'([=+@-])", r"\1")
    return pd.Series(pc.replace_substring(text, "\r\n", "\n"), dtype="str")


class TableInMemory(Table):
    def __init__(self, file: InputFile, header: Sequence[str], rows: Iterable[Sequence[Any]], header_row: int) -> None:
        super().__init__(file, header, header_row)
        self._cells = rows

    def _rows(self) -> Iterator[Sequence[str]]:
        return ([cell_text(value) for value in row] for row in self._cells)


class _Delimited(Table):
    def __init__(self, file: InputFile, header: Sequence[str], header_row: int, separator: str, encoding: str) -> None:
        super().__init__(file, header, header_row)
        self._separator, self._encoding = separator, encoding

    def _rows(self) -> Iterator[Sequence[str]]:
        number = self.header_row
        with self.file.open() as stream:
            text = io.TextIOWrapper(stream, self._encoding, newline="")
            lines = iter(lambda: text.readline(MEGABYTE), "")
            try:
                for _ in islice(_split(lines, self._separator), self.header_row):
                    pass
                for cells in _split(lines, self._separator, strict=True):
                    number += 1
                    yield cells
            except csv.Error as error:
                raise BadInput(
                    f"{self.file}, row {number + 1}: a quote is left open or misplaced, or a cell is too long "
                    f"({error}). The file may be cut short."
                ) from error
            except UnicodeError as error:
                raise self._undecodable(number) from error

    def batches(self, columns: Iterable[str], varied: str = "") -> Iterator[Batch]:
        places = self._places(columns)
        names = [str(place) for place in range(len(self.columns))]
        types = {names[place]: pa.string() if name == varied else _CODED_TEXT for name, place in places.items()}
        blank: list[int] = []
        ragged: list[Any] = []

        def on_ragged(row: Any) -> str:
            if row.number <= self.header_row or not row.text.strip(f'{self._separator} \t"'):
                blank.append(row.number - len(blank))
                return "skip"
            ragged.append(row)
            return "error"

        first = 1
        try:
            with self.file.open() as stream:
                for batch in pyarrow.csv.open_csv(
                    stream,
                    pyarrow.csv.ReadOptions(
                        use_threads=False, block_size=2 * MEGABYTE, column_names=names, encoding=self._encoding
                    ),
                    pyarrow.csv.ParseOptions(
                        delimiter=self._separator,
                        newlines_in_values=True,
                        ignore_empty_lines=False,
                        invalid_row_handler=on_ragged,
                    ),
                    pyarrow.csv.ConvertOptions(column_types=types, include_columns=list(types)),
                ):
                    rows = np.arange(first, first + len(batch))
                    first += len(batch)
                    if blank:
                        rows += np.searchsorted(blank, rows, side="right")
                    start = int(np.searchsorted(rows, self.header_row, side="right"))
                    coded = [
                        each[start:].cast(pa.string()).dictionary_encode() if start else each for each in batch.columns
                    ]
                    yield Batch(rows[start:], dict(zip(places, coded, strict=True)))
        except UnicodeError as error:
            raise self._undecodable(first) from error
        except pa.ArrowInvalid as error:
            if ragged:
                raise self._ragged(ragged[0].number, ragged[0].actual_columns) from error
            if "UTF8" in str(error):
                raise self._undecodable(first) from error
            raise BadInput(f"{self.file}, after row {first}: a quote is left open, or a row is too long.") from error

    def _undecodable(self, row: int) -> BadInput:
        return BadInput(f"{self.file}, after row {row}: the text is not {self._encoding}. Save the file as UTF-8.")


class _Parquet(Table):
    def __init__(self, file: InputFile) -> None:
        self.file = file
        with file.open() as stream:
            self._names = self._opened(stream).schema_arrow.names
        super().__init__(file, self._names, header_row=0)

    def _rows(self) -> Iterator[Sequence[str]]:
        for batch in self._record_batches(self._names, 1024):
            yield from zip(*(map(cell_text, column.to_pylist()) for column in batch.columns), strict=True)

    def batches(self, columns: Iterable[str], varied: str = "") -> Iterator[Batch]:
        places, first = self._places(columns), 1
        for batch in self._record_batches([self._names[place] for place in places.values()], 1 << 18):
            coded = {name: self._coded(batch[self._names[place]]) for name, place in places.items()}
            yield Batch(np.arange(first, first + len(batch)), coded)
            first += len(batch)

    @staticmethod
    def _coded(column: pa.Array) -> pa.DictionaryArray:
        plain = column.dictionary_decode() if pa.types.is_dictionary(column.type) else column
        coded = pc.dictionary_encode(plain, null_encoding="encode")
        texts = pa.array([cell_text(value) for value in coded.dictionary.to_pylist()], pa.string())
        return pa.DictionaryArray.from_arrays(coded.indices, texts)

    def _record_batches(self, names: list[str], rows: int) -> Iterator[pa.RecordBatch]:
        with self.file.open() as stream:
            try:
                yield from self._opened(stream).iter_batches(rows, columns=names)
            except pa.ArrowException as error:
                raise self._damaged(error) from error

    def _opened(self, stream: Any) -> pyarrow.parquet.ParquetFile:
        try:
            return pyarrow.parquet.ParquetFile(stream, pre_buffer=False)
        except pa.ArrowException as error:
            raise self._damaged(error) from error

    def _damaged(self, error: Exception) -> BadInput:
        return BadInput(f"{self.file} is cut short or damaged as a Parquet file: {error}")


def open_table(file: InputFile, is_header: HeaderTest) -> Table | None:
    """The table under the first row whose column keys pass `is_header`, or None when no row near the top does."""
    sample = file.head(_SAMPLE_BYTES)
    if not sample.strip():
        raise NotATable(f"{file} is empty.")
    if sample.startswith(b"PAR1"):
        table = _Parquet(file)
        return table if is_header(table.columns) else None
    if sample.startswith(_SPREADSHEET_MAGIC):
        return _open_sheet(file, is_header)
    return _open_delimited(file, sample, is_header)


def _split(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _open_delimited(file: InputFile, sample: bytes, is_header: HeaderTest) -> Table | None:
    if len(sample) == _SAMPLE_BYTES and (end := sample.rfind(b"\n")) > 0:
        sample = sample[: end + end % 2]  # Whole characters, in UTF-16 too.
    match = decoded(file, sample)
    encoding = "utf-8-sig" if match.encoding == "utf_8" and match.bom else match.encoding
    top = str(match)[: csv.field_size_limit()]
    headers = [
        (-sum(map(bool, cells)), number, place, cells)
        for place, separator in enumerate(_SEPARATORS)
        for number, cells in _headers(_split(io.StringIO(top, newline=""), separator), is_header)
    ]
    if not headers:
        return None
    _, number, place, cells = min(headers)
    return _Delimited(file, cells, number, _SEPARATORS[place], encoding)


def _refuse_vast_sheets(file: InputFile) -> None:
    """A sheet is read as a full grid, so one cell in its far corner would fill the memory."""
    with file.open() as stream, zipfile.ZipFile(stream) as book:
        for sheet in (member for member in book.infolist() if "worksheets/" in member.filename):
            if sheet.file_size > MAX_BYTES:
                raise BadInput(f"{file} has a sheet of over {MAX_BYTES // MEGABYTE} MB. Save it as CSV.")
            rows, column = 0, (0, b"")
            for cell in _FILLED_CELL.finditer(book.read(sheet)):
                rows, column = max(rows, int(cell[2])), max(column, (len(cell[1]), cell[1]))
            if rows * reduce(lambda number, letter: 26 * number + letter - 64, column[1], 0) > MAX_SHEET_CELLS:
                raise BadInput(
                    f"{file} has a sheet that reaches {column[1].decode()}{rows}, which is over the limit of "
                    f"{MAX_SHEET_CELLS:,} cells. Clear any stray cells, or save it as CSV."
                )


def _open_sheet(file: InputFile, is_header: HeaderTest) -> Table | None:
    if file.head(2) == b"PK":
        _refuse_vast_sheets(file)
    try:
        with file.open() as stream:
            book = python_calamine.CalamineWorkbook.from_filelike(stream)
        for name in book.sheet_names:
            rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for number, cells in _headers(([cell_text(value) for value in row] for row in rows), is_header):
                return TableInMemory(file, cells, rows[number:], number)
    except python_calamine.CalamineError as error:
        raise BadInput(f"{file} is not a spreadsheet that can be read: {error}") from error
    return None


def _headers(rows: Iterable[list[str]], is_header: HeaderTest) -> Iterator[tuple[int, list[str]]]:
    for number, cells in enumerate(islice(rows, _HEADER_WITHIN_ROWS), start=1):
        if is_header([column_key(cell) for cell in cells]):
            yield number, cells
