"""How well franchises and their order are inferred when a data set has no relations, or only untyped ones.

    python benchmarks/franchises.py --home HOME

HOME holds a loaded catalogue with typed relations, such as mal. The truth is the connected components of its relations
other than `character`, `other` and `adaptation`. Titles with no such relation are not judged, because MAL omits many.
"Title" figures average over titles, so that the largest franchises do not decide them. "Order" compares what each TV
series requires with what it requires under the typed relations.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from anigraph.connection import Target
from engine.facts import Facts
from engine.franchises.step import find_places


def true_franchises(facts: Facts) -> pd.Series:
    """For each row with a relation that counts, the smallest id of its component."""
    kept = facts.relations[~facts.relations["kind"].isin(["character", "other", "adaptation"])]
    links = coo_array((np.ones(len(kept)), (kept["title"], kept["related"])), shape=(len(facts.ids),) * 2)
    components = pd.Series(facts.ids).groupby(connected_components(links, directed=False)[1])
    return components.transform("min")[components.transform("size") > 1]


def judge(found: pd.DataFrame, typed: pd.DataFrame, truth: pd.Series) -> dict[str, float]:
    """Precision and recall over pairs of titles: in one franchise, and of a series and one that it requires."""
    both = pd.DataFrame({"true": truth, "found": found["franchise"][truth.index]})
    mates = {key: both.groupby(list(key))["true"].transform("size") - 1 for key in [("true",), ("found",), tuple(both)]}
    true, guessed, right = mates.values()
    scores = {"precision": right.sum() / guessed.sum(), "recall": right.sum() / true.sum()}
    scores |= {
        "title precision": ((right + 1) / (guessed + 1)).mean(),
        "title recall": ((right + 1) / (true + 1)).mean(),
    }
    series = truth.index[typed["type"][truth.index] == "TV"]
    wanted, given = ({(row, each) for row in series for each in frame["requires"][row]} for frame in (typed, found))
    return scores | {
        "order precision": len(wanted & given) / len(given),
        "order recall": len(wanted & given) / len(wanted),
    }


def report(facts: Facts, truth: pd.Series) -> None:
    def places(relations: pd.DataFrame, credits: pd.DataFrame) -> pd.DataFrame:
        found = pd.DataFrame(map(vars, find_places(facts.titles, relations, credits, facts.companies)))
        return found.sort_values("id", ignore_index=True).assign(type=facts.titles["type"])

    typed = places(facts.relations, facts.credits)
    untyped, none = facts.relations.assign(kind="unknown"), facts.relations[:0]
    cases = {
        "typed relations": typed,
        "untyped links": places(untyped, facts.credits),
        "no relations": places(none, facts.credits),
        "no relations or crew": places(none, facts.credits[:0]),
    }
    print(pd.DataFrame({name: judge(found, typed, truth) for name, found in cases.items()}).T.round(3).to_string())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--home", type=Path, help="The data folder.")
    arguments = parser.parse_args()
    with Target(home=arguments.home).connect() as graph:
        facts = Facts(graph)
        report(facts, true_franchises(facts))


if __name__ == "__main__":
    main()
