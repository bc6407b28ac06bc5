"""What stands in for learned weights where votes are lacking, at the scale of the learned ones."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from engine.leads_to.ridge import WEIGHTS
from engine.step import Workbench

_WITHOUT_VOTES = {"seen": 0.02, "liked": 0.05, "watch": 0.04}
_LEADING = 5
_LATER_SEASON = 0.4
_HALF_STRENGTH_REACH = 0.02


def read_content_edges(bench: Workbench, titles: NDArray[np.intp]) -> pd.DataFrame:
    """The SIMILAR_TO edges out of these titles. Columns: title, end, score."""
    facts = bench.facts
    edges = facts.links("leads_to/similar", "end", "score", ids=facts.ids[titles].tolist())
    return edges.assign(end=facts.rows_of(edges["end"].to_numpy(np.int64)), score=edges["score"].astype(float))


def stand_in_edges(content: pd.DataFrame, learned: pd.DataFrame, titles: pd.DataFrame) -> pd.DataFrame:
    """Content edges whose best few weigh as much as a well-known title's best edges to other franchises."""
    franchise, reach = titles["franchise"].to_numpy(), titles["reach"].to_numpy()
    outward = learned[franchise[learned["title"]] != franchise[learned["end"]]]
    usual = _usual(outward.sort_values("liked").groupby("title").tail(_LEADING), reach)
    content = content[franchise[content["title"]] != franchise[content["end"]]]
    best = content.sort_values("score").groupby("title").tail(_LEADING).groupby("title")["score"].mean()
    # As in the ridge, little-known titles get small weights, and later seasons add little to the first.
    known = (reach / (reach + _HALF_STRENGTH_REACH)).clip(min=0.05) * np.where(titles["follows"], _LATER_SEASON, 1)
    strength = (content["score"] / content["title"].map(best)).fillna(0) ** 1.5 * known[content["title"]]
    return content[["title", "end"]].assign(**{name: strength * usual[name] for name in WEIGHTS})


def usual_sequel(learned: pd.DataFrame, titles: pd.DataFrame) -> list[float]:
    """The weights of a typical learned edge from a title to its continuation."""
    pairs = titles["next"].explode().dropna().astype(int).rename("end").rename_axis("title").reset_index()
    sequels = learned.merge(pairs)
    usual = _usual(sequels, titles["reach"].to_numpy())
    return [usual[name] * (1 if len(sequels) else 2) for name in WEIGHTS]


def _usual(edges: pd.DataFrame, reach: NDArray[np.float64]) -> dict[str, float]:
    if edges.empty:
        return _WITHOUT_VOTES
    means = {name: np.average(edges[name], weights=reach[edges["title"]] + 1e-6) for name in WEIGHTS}
    return {name: float(max(mean, means["liked"] / 4, 1e-4)) for name, mean in means.items()}
