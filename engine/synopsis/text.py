"""Reduces a synopsis to its content."""

import html
import re

_CREDIT = re.compile(
    r"[(\[]\s*(?:sources?\b|written by|adapted from|edited from|taken from|from [^)\]]{1,30}[)\]]\s*$)[^)\]]*[)\]]?"
    r"|^\s*(?:source|note)s?:.*$",
    re.IGNORECASE | re.MULTILINE,
)
_PLACEHOLDER = re.compile(r"no (?:synopsis|description|plot summary)\b", re.IGNORECASE)
_TAG = re.compile(r"</?(?:br|p|i|b|em|strong)\s*/?>", re.IGNORECASE)
_FEWEST_CHARACTERS = 20


def content_of(synopsis: object) -> str:
    """The synopsis without source credits and markup. It is empty where nothing of note is left, or none is known.

    >>> content_of("A chef wakes up in another world.\\n\\n(Source: ANN)")
    'A chef wakes up in another world.'
    """
    if not isinstance(synopsis, str) or _PLACEHOLDER.search(synopsis[:50]):
        return ""
    text = " ".join(_CREDIT.sub(" ", _TAG.sub("\n", html.unescape(synopsis))).split())
    return text if len(text) >= _FEWEST_CHARACTERS else ""
