"""Columns of facts as numbers. Each gives a row for every title; an unknown number takes the median."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from sklearn.preprocessing import minmax_scale, robust_scale

_FURTHEST_OUTLIER = 3


def ordinal(values: pd.Series, places: Mapping[str, float], other: float) -> pd.Series:
    """Each value's place on a scale, in any letter case."""
    return values.astype("string").str.casefold().map(places).astype(float).fillna(other)


def multi_hot(links: pd.DataFrame, prefix: str, titles: int, most: int | None = None) -> pd.DataFrame:
    """A column of 0 and 1 for each of the `most` common names in `links`, a frame of `title` and `name`."""
    names = links["name"].value_counts().sort_index().sort_values(ascending=False, kind="stable").index[:most]
    columns = names.get_indexer(pd.Index(links["name"]))
    flags = np.zeros((titles, len(names)), np.float32)
    flags[links["title"].to_numpy(np.intp)[columns >= 0], columns[columns >= 0]] = 1
    return pd.DataFrame(flags, columns=[f"{prefix}: {name}" for name in names])


def one_hot(values: pd.Series) -> pd.DataFrame:
    return multi_hot(pd.DataFrame({"title": values.index, "name": values}), str(values.name), len(values))


def filled(numbers: pd.DataFrame) -> pd.DataFrame:
    return numbers.fillna(numbers.median()).fillna(0)


def min_max(numbers: pd.DataFrame) -> pd.DataFrame:
    """(value - min) / (max - min)."""
    return pd.DataFrame(minmax_scale(filled(numbers)), columns=numbers.columns)


def robust(numbers: pd.DataFrame) -> pd.DataFrame:
    """(value - median) / interquartile range, held within 3 so that a thousand episodes do not make a cluster."""
    scaled = robust_scale(filled(numbers)).clip(-_FURTHEST_OUTLIER, _FURTHEST_OUTLIER)
    return pd.DataFrame(scaled, columns=numbers.columns)
