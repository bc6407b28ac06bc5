"""Tells the original cast from the dubs, which data sets mix without a mark."""

import re
from collections.abc import Mapping

import pandas as pd

from cypher.names import name_key

# Hepburn spelling: a syllable, a doubled consonant, or a closing n, m or h.
_SYLLABLE = (
    r"[kgnhbpmr]y[auo]|[sc]h[aiueo]|tsu|dzu|fu|j[aiuo]|y[auo]|w[ao]|[td][aeo]|[sz][aueo]|[kgnhbpmr]?[aiueo]"
    r"|k(?=k)|s(?=s)|t(?=[tc])|p(?=p)|(?<=[aiueo])n|m(?=[bpm])|(?<=o)h"
)
_JAPANESE_NAME = re.compile(rf"(?:{_SYLLABLE})++(?: (?:{_SYLLABLE})++)?|.*[\u3040-\u30ff\u4e00-\u9fff].*")


def original_cast(voices: pd.DataFrame, names: Mapping[int, str]) -> pd.Series:
    """Which voice credits (columns: title, person) are in their title's own language.

    Actors who mostly appear without Japanese colleagues are the original cast of titles made elsewhere.
    """
    person, title = voices["person"], voices["title"]
    japanese = person.isin(_japanese_actors(voices, names))
    no_japanese = ~japanese.groupby(title).transform("any")
    from_elsewhere = ~japanese & (no_japanese.groupby(person).transform("mean") >= 0.5)
    made_elsewhere = from_elsewhere.groupby(title).transform("mean") >= 0.2
    return from_elsewhere.where(made_elsewhere, japanese).astype(bool)


def _japanese_actors(voices: pd.DataFrame, names: Mapping[int, str]) -> pd.Index:
    """A name that reads as Japanese is the first guess, and the company that an actor keeps corrects it.

    Dub actors appear in casts of many languages, while a Japanese actor with a foreign stage name is often in
    Japanese ones. One who is only in much-dubbed series is known by sharing a family name with a Japanese actor.
    """
    titles = voices.groupby("person").size()
    name = pd.Series([name_key(names.get(actor, "")) for actor in titles.index], titles.index, dtype=object)
    reads_japanese = name.map(lambda key: bool(_JAPANESE_NAME.fullmatch(key))).astype(bool)
    guess = voices["person"].map(reads_japanese).astype(int)
    cast = guess.groupby(voices["title"])
    among_japanese = cast.transform("sum") - guess >= 0.75 * (cast.transform("size") - 1).clip(lower=1)
    often = among_japanese.groupby(voices["person"]).mean()
    sure = (reads_japanese & (often > 0.02)) | (often >= 0.2 + 2 / titles) | (often >= 0.6)
    family = name.map(lambda key: key.partition(" ")[0])
    return titles.index[sure | (reads_japanese & ((titles < 10) | family.isin(family[sure])))]
