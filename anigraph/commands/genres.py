from typing import Annotated

import typer

from anigraph.asking.options import given
from anigraph.asking.showing import ShowCypher, ask
from anigraph.asking.viewer import OneViewer
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from cypher.catalogue import require_catalogue
from cypher.graph import Row


def command(
    viewer: OneViewer,
    target: Target,
    n: Annotated[int, typer.Option("-n", min=1, max=10**9, metavar="N", help="How many genres.")] = 10,
    themes: Annotated[bool, typer.Option("--themes", help="Count themes and demographics too.")] = False,
    adult: Annotated[bool, typer.Option("--adult", help="Count adult titles too.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Rank a list's favourite genres, by the titles that it liked.

    Example: anigraph genres --user me --themes
    """
    with target.connect() as graph:
        require_catalogue(graph)
        question = viewer.question(graph) | given({"n": n, "themes": themes, "adult": adult})
        rows = ask(graph, "queries/genres", question, show_cypher, output)
    print_rows(rows, output, _cells)


def _cells(row: Row) -> Row:
    return row | {"share": f"{row['share']:.0%}", "mean_score": row["mean_score"] and round(row["mean_score"], 1)}
