"""`--show-cypher`: a command prints its statement, with its options written in, and does not run it."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer

from anigraph.output import Format, prepare_to_print
from cypher.graph import Graph, Row
from cypher.inlining import inlined, inlined_batch

ShowCypher = Annotated[
    bool, typer.Option("--show-cypher", help="Print the statement, for Browser or `query`, in place of its rows.")
]
_RANKING_COLUMNS = ("anime_id", "title", "score", "section", "year", "type", "planned", "reason", "why")


def ask(graph: Graph, name: str, q: Row, show_cypher: bool, output: Format) -> list[Row]:
    """The statement's rows, which are to be printed as `output`. With `show_cypher`, the command ends here."""
    if show_cypher:
        print(inlined(name, q))
        raise typer.Exit
    return graph.read_during(lambda: prepare_to_print(output), name, q=q)


def show_batch(name: str, key_name: str, questions: Iterable[tuple[Any, Row]]) -> None:
    """Print one statement for a batch of rankings."""
    print(inlined_batch(name, key_name, list(questions), _RANKING_COLUMNS))
