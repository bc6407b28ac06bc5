"""Takes a title's name apart: the stem that its franchise shares, and the words that number an instalment."""

import re
from dataclasses import dataclass

from cypher.names import name_key

_ORDINALS = "second|third|fourth|fifth|sixth|seventh|eighth|ninth|final|last"
_BRACKETS = re.compile(r"\s\([^()]*\)")
_SUBTITLE = re.compile(r":\s|\s[-–~]|[!?.]\s+(?=[A-Z].{6})(?<=.{12})")
_LATER_INSTALMENT = re.compile(
    rf"\b(?:(?:[2-9]|\d\d)(?:nd|rd|th)|{_ORDINALS}) (?:season|series|stage|part|cour|chapter)\b"
    r"|\b(?:season|part|cour|series) (?:[2-9]|\d\d|ii|iii|iv|two|three)\b"
    r"|^zoku (?=.)|(?<=.) (?:[2-9]|ii|iii|iv|vi|2nd|3rd|[4-9]th|s[2-9]|r2)$"
)
_FORMAT_WORDS = re.compile(
    r"^(?:(?:gekijouban|gekijou ban|eiga|shin|the) )+(?=.)"
    r"|(?<=.) (?:(?:the )?(?:movies?|film|animation|anime)|ovas?|oad|ona|tv|specials?|recaps?|picture dramas?|pilot"
    r"|(?:1st|first) season|(?:season|part) (?:1|i))\b(?: \d+\b)?"
)


@dataclass(frozen=True, slots=True)
class Name:
    words: tuple[str, ...]
    """The whole name, less the words for a format or an instalment."""
    stem: tuple[str, ...]
    """The same, up to the subtitle."""
    numbered: bool
    """Whether it calls itself a second or later instalment."""


def parse_name(name: str) -> Name:
    """
    >>> parse_name("Overlord II: The Undead King")
    Name(words=('overlord', 'undead', 'king'), stem=('overlord',), numbered=True)
    """
    parts, numbered = [], False
    for part in _SUBTITLE.split(_BRACKETS.sub("", name), maxsplit=1):
        plain, markers = _LATER_INSTALMENT.subn("", _FORMAT_WORDS.sub("", name_key(part)))
        parts.append(tuple(plain.split()))
        numbered |= markers > 0
    return Name(sum(parts, ()), parts[0], numbered)
