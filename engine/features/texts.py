"""Words: a title's full content, its TF-IDF, and the keywords in its synopsis."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer, TfidfTransformer

from cypher.errors import BadInput, Unsupported
from engine.facts import Facts
from engine.features.encodings import multi_hot
from engine.synopsis.text import content_of

KEYWORDS_FILE = Path(__file__).with_name("keywords.txt")
MOST_KEYWORDS = 500
_USUAL_LENGTH_QUANTILE = 0.75
_WORD = re.compile(r"[^\W\d_]{2,}")
# Words on a release's format would draw recaps to other shows' recaps. The rest are Japanese particles and filler.
_FORMAT_WORDS = re.findall(
    r"\w+",
    """recap recaps summary compilation episode episodes season seasons series special specials ova ovas ona tv movie
    movies film anime animated animation dvd dvds blu ray bd bundled included released release aired volume volumes
    edition sequel second third nd rd th ii iii based adaptation ni wa wo ga na san kun chan ll ve don isn doesn
    known called named begins make like soon finds just""",
)
_STOP_WORDS = ENGLISH_STOP_WORDS.union(_FORMAT_WORDS)


def word_counts(
    facts: Facts, rows: NDArray[np.intp] | slice = slice(None)
) -> tuple[sparse.csr_array, NDArray[np.str_]]:
    """Titles x terms, and the terms: the words of name and synopsis, and topics, type, studios and rating, each whole.

    A term that only one title has is left out.
    """
    titles, companies = facts.titles, facts.companies
    labels: list[list[str]] = [
        [f"{kind} {value}" for kind, value in (("type", form), ("rated", rating)) if isinstance(value, str)]
        for form, rating in zip(titles["type"], titles["age_rating"], strict=True)
    ]
    for links in (facts.topics, companies[companies["kind"] == "studio"]):
        for title, name in zip(links["title"].tolist(), links["name"].tolist(), strict=True):
            labels[title].append(name.casefold())

    def terms(row: int) -> list[str]:
        words = _WORD.findall(f"{names[row]} {content_of(synopses[row])}".casefold())
        return [word for word in words if word not in _STOP_WORDS] + labels[row]

    names, synopses = titles["title"].tolist(), titles["synopsis"].tolist()
    counter = CountVectorizer(analyzer=terms, min_df=2, dtype=np.float32)
    try:
        counts = counter.fit_transform(np.arange(len(titles))[rows].tolist())
    except ValueError:
        raise Unsupported("no two titles share a word, a topic, a type or a studio.") from None
    return sparse.csr_array(counts), counter.get_feature_names_out()


def tf_idf(counts: sparse.csr_array) -> sparse.csr_array:
    """(1 + ln count) x (1 + ln((1 + titles) / (1 + titles with the term))), over each row's length.

    Unknown is not similar: a short description is padded to a usual length, as if by a word of its own. Else a title
    known only as "TV, Action" would be the nearest to every long list.
    """
    weights = sparse.csr_array(TfidfTransformer(norm=None, sublinear_tf=True).fit_transform(counts))
    lengths = np.sqrt(weights.power(2).sum(axis=1))
    usual = np.quantile(lengths[lengths > 0], _USUAL_LENGTH_QUANTILE)
    return sparse.csr_array(sparse.diags_array(1 / np.maximum(lengths, usual)) @ weights, dtype=np.float32)


def parse_keywords(text: str) -> list[str]:
    """One keyword a line, with its other forms after commas. A `#` starts a comment."""
    lines = [line.partition("#")[0].casefold() for line in text.splitlines()]
    forms = [[" ".join(_WORD.findall(form)) for form in line.split(",")] for line in lines]
    keywords = list(dict.fromkeys(", ".join(filter(None, each)) for each in forms if any(each)))
    if not 0 < len(keywords) <= MOST_KEYWORDS:
        raise BadInput(f"A keyword list takes 1 to {MOST_KEYWORDS} lines of words, and this has {len(keywords):,}.")
    return keywords


def shipped_keywords() -> list[str]:
    return parse_keywords(KEYWORDS_FILE.read_text(encoding="utf-8"))


def keyword_presence(synopses: pd.Series, keywords: Sequence[str]) -> pd.DataFrame:
    """A column for each keyword that occurs: 1 where the synopsis has a form of it, or that form's plural."""
    meant = {
        form + ending: keyword.partition(",")[0]
        for ending in ("es", "s", "")
        for keyword in keywords
        for form in keyword.split(", ")
    }
    phrases = [form for form in meant if " " in form]
    found = []
    for row, synopsis in enumerate(synopses):
        words = _WORD.findall(content_of(synopsis).casefold())
        text = f" {' '.join(words)} "
        forms = [*meant.keys() & words, *(phrase for phrase in phrases if f" {phrase} " in text)]
        found += [(row, name) for name in {meant[form] for form in forms}]
    return multi_hot(pd.DataFrame(found, columns=["title", "name"]), "keyword", len(synopses))
