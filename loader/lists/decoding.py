"""A list file's bytes as text, under a size limit and without pandas."""

import json
from pathlib import Path

from cypher.errors import BadInput
from loader.files import MEGABYTE, InputFile, single_file

MAX_BYTES = 128 * MEGABYTE


def text_of(path: Path) -> str:
    """The text of the file at `path`, which may be packed."""
    return decode(whole_bytes(single_file(path)))


def whole_bytes(file: InputFile) -> bytearray:
    data = bytearray()
    with file.open() as stream:
        while block := stream.read(MEGABYTE):
            data += block
            if len(data) > MAX_BYTES:
                raise BadInput(f"{file} is over {MAX_BYTES // MEGABYTE} MB, which is the limit for a list.")
    return data


def decode(data: bytes | bytearray) -> str:
    """Real exports hold invalid bytes in their comments, so such a byte becomes U+FFFD."""
    return data.decode(json.detect_encoding(data), errors="replace")
