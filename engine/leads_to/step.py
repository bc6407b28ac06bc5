"""The build step `leads_to`: LEADS_TO edges, and the re-ranker's coefficients."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cypher.errors import Unsupported
from engine.audience import viewers_of
from engine.edges import replace_edges
from engine.leads_to.examples import gather_examples
from engine.leads_to.profiles import taste_vectors, title_profiles
from engine.leads_to.reranker import FEWEST_USERS, Reranker, fit_reranker
from engine.leads_to.ridge import WEIGHTS, fewest_viewers, fit_edges
from engine.leads_to.stand_ins import read_content_edges, stand_in_edges, usual_sequel
from engine.splits import draw_users
from engine.step import Built, Workbench
from engine.votes import Votes

_MOST_HELD_OUT = 3000
_TITLES_A_TRANSACTION = 2000


def build(bench: Workbench) -> Built:
    facts, titles = bench.facts, _read_titles(bench)
    votes, viewers = facts.votes.where(facts.votes.seen), viewers_of(facts)
    min_viewers = fewest_viewers(viewers, len(votes.user_ids))
    if np.count_nonzero(viewers >= min_viewers) < 2:
        min_viewers = int(viewers.max()) + 1
    if len(votes) and not votes.liked.any():
        # With no score to go by, to finish a title is to like it.
        votes = votes.with_scores(np.where(votes.finished, 10, 0))
    modelled = np.flatnonzero(viewers >= min_viewers)
    content = read_content_edges(bench, np.flatnonzero(viewers < min_viewers))
    if not len(modelled) and content.empty:
        raise Unsupported("there are too few votes to learn from, and no similar titles to stand in for them")

    reranker, learned = None, content[["title", "end"]].head(0).assign(**dict.fromkeys(WEIGHTS, 0.0))
    if len(modelled):
        reranker = _train_reranker(bench, votes, modelled, titles, content)
        with bench.reporter.task("Fitting the edges"):
            learned = fit_edges(votes, modelled, len(titles))
    stand_ins = stand_in_edges(content, learned, titles)
    edges = pd.concat([learned.assign(from_content=False), stand_ins.assign(from_content=True)])
    columns = {name: edges[name].to_numpy(float).round(6) for name in WEIGHTS}
    columns |= {"end": facts.ids[edges["end"]], "from_content": edges["from_content"].to_numpy()}
    replace_edges(bench, "leads_to/replace", edges["title"].to_numpy(), columns)
    return Built(
        f"{len(learned):,} learned edges out of {len(modelled):,} titles, {len(stand_ins):,} from content, "
        + ("and a re-ranker" if reranker else "and too few votes for a re-ranker to help"),
        {"min_viewers": min_viewers, "sequel": usual_sequel(learned, titles), **_coefficients(reranker)},
    )


def _read_titles(bench: Workbench) -> pd.DataFrame:
    columns = ["franchise", "recap", "follows", "next", "reach", "too_new"]
    titles = pd.DataFrame(list(map(tuple, bench.graph.stream("leads_to/titles"))), columns=columns)
    return titles.assign(next=titles["next"].map(bench.facts.rows_of))


def _train_reranker(
    bench: Workbench, votes: Votes, modelled: NDArray[np.intp], titles: pd.DataFrame, content: pd.DataFrame
) -> Reranker | None:
    users = len(votes.user_ids)
    if users // 5 < FEWEST_USERS:
        return None
    held_out = draw_users(users, min(users // 5, _MOST_HELD_OUT), seed=0)[votes.user]
    taught = votes.where(~held_out)
    with bench.reporter.task("Fitting edges without the re-ranker's users"):
        edges = fit_edges(taught, modelled, len(titles))
        profile, taste = title_profiles(bench.facts, titles), taste_vectors(taught, modelled, content, len(titles))
        for first in range(0, len(titles), _TITLES_A_TRANSACTION):
            batch = slice(first, first + _TITLES_A_TRANSACTION)
            ids, features = bench.facts.ids[batch].tolist(), {"profile": profile, "taste": taste}
            bench.graph.write("leads_to/write_features", ids=ids, **{k: v[batch].tolist() for k, v in features.items()})
    return fit_reranker(gather_examples(bench, votes.where(held_out), edges, titles["franchise"].to_numpy()))


def _coefficients(reranker: Reranker | None) -> dict[str, Any]:
    if reranker is None:
        return {"hidden": [], "width": 0, "gains": [], "intercept": 0.0}
    return {
        "hidden": reranker.units.ravel().tolist(),
        "width": reranker.units.shape[1],
        "gains": reranker.gains.tolist(),
        "intercept": reranker.intercept,
    }
