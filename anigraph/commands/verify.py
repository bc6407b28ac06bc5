from dataclasses import asdict
from typing import Annotated

import typer

from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.progress import TERMINAL
from cypher.catalogue import require_catalogue
from cypher.errors import AnigraphError


def command(
    target: Target,
    no_gds: Annotated[bool, typer.Option("--no-gds", help="Skip the check by Graph Data Science.")] = False,
    thorough: Annotated[
        bool,
        typer.Option("--thorough", help="Run the libraries' all-pairs searches on a large tree too. Takes minutes."),
    ] = False,
    output: FormatOption = Format.table,
) -> None:
    """Check the stored tree and centralities against the facts, with independent code.

    Example: anigraph verify
    """
    from engine.verify.checks import verify

    with target.writing(), target.connect() as graph:
        catalogue = require_catalogue(graph)
        catalogue.require_built("tree")
        checks = verify(graph, TERMINAL, with_gds=not no_gds, thorough=thorough)
    print_rows(map(asdict, checks), output)
    if failed := [check for check in checks if check.result == "failed"]:
        cause = "The facts changed after it was built. " if "tree" in catalogue.stale_steps else ""
        raise AnigraphError(f"The tree is wrong: {failed[0].detail}. {cause}Run `anigraph build --only tree`.")
