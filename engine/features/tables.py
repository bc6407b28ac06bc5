"""The feature tables: a row for each of `Facts.titles`, and named columns."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from cypher.errors import Unsupported
from engine.facts import Facts
from engine.features.encodings import filled, min_max, multi_hot, one_hot, ordinal, robust
from engine.features.texts import keyword_presence, shipped_keywords
from engine.similar.content import centred, with_franchise

NUMBERS = ["score", "scored_by", "popularity", "members", "favorites", "episodes", "duration_minutes", "year"]
FEWEST_TITLES = 10
_COUNTS = ["scored_by", "popularity", "members", "favorites", "episodes", "duration_minutes"]
_MOST_TOPICS = 100
_MOST_COMPANIES = 25
_MEANING_AXES = 64
_TYPES = {"tv": 1, "ona": 2, "movie": 3}
_AGE_RATINGS = {"g": 1, "pg": 2, "pg-13": 3, "r": 4, "r+": 5}
_DEMOGRAPHICS = {"kids": 1, "shoujo": 2, "josei": 2.5, "shounen": 3, "seinen": 3.5}
# Each group's spread in the normalised table, whatever its number of columns.
_SPREADS = {"numbers": 1.0, "topics": 1.0, "format": 0.5, "companies": 0.4, "meaning": 1.0}

Groups = dict[str, pd.DataFrame]


def require_content(facts: Facts) -> None:
    if len(facts.ids) < FEWEST_TITLES:
        raise Unsupported(f"it takes {FEWEST_TITLES} titles or more.")
    if facts.topics.empty and facts.titles["synopsis"].isna().all():
        raise Unsupported("no title has topics or a synopsis.")


def topic_flags(facts: Facts) -> pd.DataFrame:
    return multi_hot(facts.topics, "topic", len(facts.ids), _MOST_TOPICS)


def company_flags(facts: Facts, kind: str) -> pd.DataFrame:
    return multi_hot(facts.companies[facts.companies["kind"] == kind], kind, len(facts.ids), _MOST_COMPANIES)


def raw_groups(facts: Facts, synopsis_vectors: NDArray[np.float32], places: pd.DataFrame) -> Groups:
    """Numbers as they are, one-hot categories and the synopsis embedding. `places` has `franchise` and `recap`."""
    titles = facts.titles
    return {
        "numbers": filled(titles[NUMBERS]),
        "topics": topic_flags(facts),
        "format": pd.concat([one_hot(titles[name]) for name in ("type", "source", "age_rating")], axis=1),
        "companies": pd.concat([company_flags(facts, kind) for kind in ("studio", "producer")], axis=1),
        "meaning": _meaning(synopsis_vectors, places),
    }


def normalised(groups: Groups) -> Groups:
    """Counts as logarithms, numbers as z-scores, and every group centred and brought to its set spread."""
    numbers = groups["numbers"].copy()
    numbers[_COUNTS] = np.log1p(numbers[_COUNTS].clip(lower=0))
    numbers[:] = scale(numbers).clip(-3, 3)
    scaled = {}
    for name, group in (groups | {"numbers": numbers}).items():
        spread = float(group.var(ddof=0).sum()) ** 0.5
        scaled[name] = (group - group.mean()) * (_SPREADS[name] / spread if spread > 1e-6 else 0)
    return scaled


def mixed_groups(facts: Facts, keywords: Sequence[str] | None) -> Groups:
    """Kelbrum's encodings for k-means. Ordinals are halved, so that one step weighs less than a topic."""
    titles, topics = facts.titles, facts.topics
    aimed = topics[topics["name"].astype("string").str.casefold().isin(list(_DEMOGRAPHICS))].drop_duplicates("title")
    ordinals = {
        "type": ordinal(titles["type"], _TYPES, 4),
        "age_rating": ordinal(titles["age_rating"], _AGE_RATINGS, 6),
        "demographic": ordinal(aimed.set_index("title")["name"].reindex(titles.index), _DEMOGRAPHICS, 5),
    }
    return {
        "ordinal": pd.DataFrame(ordinals) / 2,
        "multi_hot": pd.concat([topic_flags(facts), one_hot(titles["source"])], axis=1),
        "min_max": min_max(titles[["score", "duration_minutes"]]),
        "robust": robust(titles[["score", "episodes"]]) / 2,
        "keywords": keyword_presence(titles["synopsis"], keywords or shipped_keywords()) / 2,
    }


def matrix(groups: Groups) -> NDArray[np.float32]:
    return np.hstack([group.to_numpy(np.float32) for group in groups.values()])


def _meaning(vectors: NDArray[np.float32], places: pd.DataFrame) -> pd.DataFrame:
    """The leading axes of the embeddings. A recap means what its franchise does, not "recap"."""
    if not vectors.any():
        return pd.DataFrame(index=places.index)
    own = centred(vectors * ~places["recap"].to_numpy(bool)[:, None])
    franchise = pd.factorize(places["franchise"])[0].astype(np.int32)
    meaning = with_franchise(own, franchise, np.ones(len(own), np.float32), 0.5)
    axes = PCA(min(_MEANING_AXES, len(meaning)), svd_solver="covariance_eigh").fit_transform(meaning)
    return pd.DataFrame(axes).add_prefix("meaning: ")
