"""Bytes as text, for every reader."""

import json

SAMPLE_BYTES = 4 << 20
"""The encoding is told from this many bytes. A caller that holds only a file's opening passes more than that."""
_AS_SAVED = ("ascii", "utf-16", "utf-16-le", "utf-16-be", "utf-8-sig", "utf-8", "cp1252", "cp932")
"""What spreadsheets and editors write."""


def encoding_of(data: bytes) -> str:
    """The likeliest encoding. It is not sure to decode `data`, which may be no text at all."""
    import chardet

    found = chardet.detect(
        data, max_bytes=SAMPLE_BYTES, include_encodings=_AS_SAVED, no_match_encoding=_AS_SAVED[-1], compat_names=False
    )["encoding"]
    # What opens in ASCII can go on in UTF-8.
    return found if found and found != "ascii" else "utf-8"


def unicode_text(data: bytes, errors: str = "strict") -> str:
    """For JSON and XML, which programs write in Unicode: there a stray byte is no sign of another encoding."""
    return data.decode(json.detect_encoding(data), errors)
