"""The form in which names are stored for look-up and compared."""

import unicodedata
from collections.abc import Iterable


def name_key(name: str) -> str:
    """Reduce a name to lower-case words, without punctuation or Latin accents.

    >>> name_key("Steins;Gate"), name_key("Pokémon"), name_key("JoJo's")
    ('steins gate', 'pokemon', 'jojos')
    """
    decomposed = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(c for c in decomposed if not "\u0300" <= c <= "\u036f" and c not in "'’")
    composed = unicodedata.normalize("NFC", plain)
    return " ".join("".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in composed).split())


def compact_key(name: str) -> str:
    """The key without spaces, so that `SteinsGate` and `Steins Gate` meet."""
    return name_key(name).replace(" ", "")


def search_text(names: Iterable[str]) -> str:
    """The value of `Anime.names`: every distinct compact key between bars.

    >>> search_text(["K-On!", "Keion"])
    '|kon|keion|'
    """
    return "|" + "".join(f"{key}|" for key in dict.fromkeys(map(compact_key, names)) if key)
