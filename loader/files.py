"""The files behind a path: a plain file, a folder, a zip or a gzip, told apart by content and read under limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from cypher.errors import BadInput

MEGABYTE = 1 << 20
MAX_EXPANSION = 200
"""How many times its packed size a file may unpack to. Real tables reach about 30."""
FREE_EXPANSION = 16 * MEGABYTE
MAX_NESTING = 3
MAX_MEMBERS = 10_000
_TABLE_SUFFIXES = {".csv", ".tsv", ".txt", ".parquet", ".xlsx", ".xls", ".ods"}
_DATA_SUFFIXES = {*_TABLE_SUFFIXES, ".json", ".jsonl", ".xml", ".gz", ".zip"}
_UNPACKING_ERRORS = (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile, NotImplementedError)

Opener = Callable[[], AbstractContextManager[Any]]


@dataclass(frozen=True)
class InputFile:
    path: PurePosixPath
    """Where the user would find it. An archive counts as a folder."""
    packed_size: int
    """The size on disk of the file, or of the archive that holds it."""
    opener: Opener

    def __str__(self) -> str:
        return str(self.path)

    @property
    def stem(self) -> str:
        return self.path.name.partition(".")[0].casefold()

    @property
    def size_limit(self) -> int:
        return max(FREE_EXPANSION, MAX_EXPANSION * self.packed_size)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The unpacked bytes. Damage that shows while they are read becomes an error that names the file."""
        try:
            with self.opener() as stream:
                yield stream
        except _UNPACKING_ERRORS as error:
            raise BadInput(f"{self} is cut short or damaged ({error}). Download or save it again.") from error
        except OSError as error:
            raise BadInput(f"{self} cannot be read: {error.strerror or error}.") from error

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)


class _Bounded(io.RawIOBase):
    """Stops an unpacking stream at its file's limit."""

    def __init__(self, stream: IO[bytes] | gzip.GzipFile, file: InputFile) -> None:
        self._stream, self._file = stream, file

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:
            while self.read(MEGABYTE):
                pass
        return self._stream.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        refuse_bomb(self._file, self._stream.tell())
        buffer[: len(data)] = data
        return len(data)


def refuse_bomb(file: InputFile, unpacked_size: int) -> None:
    if unpacked_size > file.size_limit:
        raise BadInput(f"{file} unpacks to over {MAX_EXPANSION} times its size, which is the limit for an archive.")


def files_at(path: Path) -> list[InputFile]:
    """Every data file at or below `path`, unpacked, in name order."""
    if not path.exists():
        raise BadInput(f"{path} does not exist.")
    found = [path]
    if path.is_dir():
        found = sorted(each for each in path.rglob("*") if _is_data(each.relative_to(path)) and not each.is_dir())
    files = [InputFile(PurePosixPath(each.as_posix()), _size(each), partial(each.open, "rb")) for each in found]
    return [inner for file in files for inner in _unpacked(file, MAX_NESTING)]


def single_file(path: Path) -> InputFile:
    """The one data file at `path`, which may be packed."""
    files = files_at(path)
    if len(files) != 1:
        raise BadInput(f"{path} holds {len(files)} data files, and one is needed.")
    return files[0]


def _size(path: Path) -> int:
    if not path.is_file():
        raise BadInput(f"{path} is not a regular file.")
    return path.stat().st_size


def _is_data(relative: Path | PurePosixPath) -> bool:
    is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in relative.parts)
    return relative.suffix.lower() in _DATA_SUFFIXES and not is_hidden


def _unpacked(file: InputFile, depth: int) -> list[InputFile]:
    magic = file.head(4)
    if not magic.startswith((b"\x1f\x8b", b"PK\x03\x04", b"PK\x05\x06")):
        return [file]
    if depth == 0:
        raise BadInput(f"{file} is packed more than {MAX_NESTING} times over.")
    if magic.startswith(b"\x1f\x8b"):
        return _unpacked(replace(file, opener=partial(_open_gzip, file)), depth - 1)
    with file.open() as stream, zipfile.ZipFile(stream) as archive:
        members = archive.infolist()
    refuse_bomb(file, sum(member.file_size for member in members))
    if len(members) > MAX_MEMBERS:
        raise BadInput(f"{file} holds more than {MAX_MEMBERS:,} files, which is the limit for an archive.")
    if any(member.flag_bits & 1 for member in members):
        raise BadInput(f"{file} is locked with a password. Unpack it first.")
    names = sorted(member.filename for member in members if not member.is_dir())
    if {"[Content_Types].xml", "xl/workbook.xml", "mimetype"} & set(names):
        return [file]
    return [
        inner
        for name in names
        if _is_data(PurePosixPath(name))
        for inner in _unpacked(
            InputFile(file.path / name.lstrip("/"), file.packed_size, partial(_open_member, file, name)), depth - 1
        )
    ]


@contextmanager
def _open_gzip(file: InputFile) -> Iterator[IO[bytes]]:
    with file.open() as packed, gzip.GzipFile(fileobj=packed) as stream:
        yield io.BufferedReader(_Bounded(stream, file))


@contextmanager
def _open_member(file: InputFile, name: str) -> Iterator[IO[bytes]]:
    # zipfile stops at the declared size, which was checked when the archive was listed.
    with file.open() as packed, zipfile.ZipFile(packed) as archive, archive.open(name) as stream:
        yield stream
