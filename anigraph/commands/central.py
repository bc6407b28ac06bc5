from enum import StrEnum
from typing import Annotated

import typer

from anigraph.asking.readiness import require_steps
from anigraph.asking.showing import ShowCypher, ask
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows


class Centrality(StrEnum):
    total = "total"
    degree = "degree"
    eigenvector = "eigenvector"
    betweenness = "betweenness"
    closeness = "closeness"


def command(
    target: Target,
    by: Annotated[Centrality, typer.Option(help="The centrality to rank by.", case_sensitive=False)] = Centrality.total,
    n: Annotated[int, typer.Option("-n", min=1, max=10**9, metavar="N", help="How many titles.")] = 10,
    adult: Annotated[bool, typer.Option("--adult", help="List adult titles too.")] = False,
    english: Annotated[bool, typer.Option("--english", help="Show English titles.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Rank the titles that are most central in the tree of similarities.

    Example: anigraph central --by betweenness -n 5
    """
    with target.connect() as graph:
        require_steps(graph, "tree")
        rows = ask(
            graph, "queries/central", {"by": by.value, "n": n, "adult": adult, "english": english}, show_cypher, output
        )
    print_rows(rows, output, lambda row: {"id": row["anime_id"], "title": row["title"], by.value: row["score"]})
