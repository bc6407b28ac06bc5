"""What a figure is drawn from, and the sheet that it is drawn on."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from cypher.catalogue import require_catalogue
from cypher.graph import Graph, Row
from engine.facts import Facts

COLOUR = "#3b6ea5"
ACCENT = "#d1495b"
_DERIVED = ["airing", "degree", "eigenvector", "betweenness", "closeness", "centrality"]


@dataclass(frozen=True)
class Subject:
    graph: Graph
    facts: Facts
    method: str
    """The clustering, for the figures that show one."""
    step: str
    """The build step of that clustering."""
    taste: Row
    """A list, as the input options of `$q`."""
    adult: bool
    seed: int

    @cached_property
    def titles(self) -> pd.DataFrame:
        """Indexed by the rows of `Facts.titles`, less the adult ones unless they are asked for."""
        titles = self.facts.titles.join(self.read("figures/titles", _DERIVED))
        return titles if self.adult else titles[~titles["adult"].astype(bool)]

    def read(self, statement: str, columns: list[str], **parameters: Any) -> pd.DataFrame:
        return pd.DataFrame(list(map(tuple, self.graph.stream(statement, **parameters))), columns=columns)

    def shown(self, links: pd.DataFrame) -> pd.DataFrame:
        return links[links["title"].isin(self.titles.index)]

    def fit(self, step: str) -> Row:
        """The figures that a build step recorded. It must be built."""
        require_catalogue(self.graph).require_built(step)
        return self.graph.read("clusters/fit", step=step)[0]["fit"]


def sheet(
    title: str, panels: int = 1, columns: int = 1, size: tuple[float, float] = (8, 5)
) -> tuple[Figure, list[Any]]:
    """A titled figure and its panels, each of `size` inches."""
    columns = min(columns, panels)
    rows = -(-panels // columns)
    figure = Figure(figsize=(size[0] * columns, size[1] * rows + 0.4), layout="constrained")
    figure.suptitle(title, fontweight="bold")
    return figure, [figure.add_subplot(rows, columns, place + 1) for place in range(panels)]
