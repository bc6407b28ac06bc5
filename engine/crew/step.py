"""The build step `crew`: CREATED edges."""

import pandas as pd

from cypher.errors import Unsupported
from engine.crew.credits import creative_credits
from engine.edges import replace_edges
from engine.step import Built, Workbench


def read_creative_credits(bench: Workbench) -> pd.DataFrame:
    """`creative_credits` of the loaded catalogue."""
    return creative_credits(bench.facts, bench.facts.actor_names)


def build(bench: Workbench) -> Built:
    credits = read_creative_credits(bench)
    columns = {name: credits[name].to_numpy() for name in ("person", "roles", "weight")}
    replace_edges(bench, "crew/replace", credits["title"].to_numpy(), columns)
    if credits.empty:
        raise Unsupported("it has no creative credits")
    return Built(
        f"{len(credits):,} creative credits of {credits['person'].nunique():,} people "
        f"on {credits['title'].nunique():,} titles"
    )
