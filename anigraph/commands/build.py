from typing import Annotated

import typer

from anigraph.connection import Target
from anigraph.progress import TERMINAL


def command(
    target: Target,
    only: Annotated[list[str] | None, typer.Option(metavar="STEP", help="Run this step alone. Repeatable.")] = None,
) -> None:
    """Compute the rankings, the tree and the centralities from the loaded facts.

    Example: anigraph build --only tree
    """
    from engine.build import build

    with target.writing(), target.connect() as graph:
        build(graph, TERMINAL, only or ())
