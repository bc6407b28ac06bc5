from typing import Annotated

import typer

from anigraph.asking.rankings import require_method
from anigraph.asking.showing import ShowCypher, ask
from anigraph.asking.viewer import OneViewer
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from cypher.errors import Unsupported
from cypher.methods import RECOMMEND


def command(
    viewer: OneViewer,
    target: Target,
    n: Annotated[int, typer.Option("-n", min=1, max=10**9, metavar="N", help="How many users.")] = 10,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Find the data set's users whose taste is most like a list's, by the vote embeddings.

    Example: anigraph neighbours --like "Cowboy Bebop" --like Mushishi
    """
    with target.connect() as graph:
        require_method(graph, RECOMMEND["embedding"])
        rows = ask(graph, "queries/neighbours", viewer.question(graph) | {"neighbours": n}, show_cypher, output)
    if not rows:
        raise Unsupported("None of the list's liked titles has enough votes for an embedding.")
    print_rows(rows, output, lambda row: row | {"similarity": round(row["similarity"], 3)})
