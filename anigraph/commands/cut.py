from typing import Annotated

import typer

from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.progress import TERMINAL
from anigraph.titles import resolve_title
from cypher.catalogue import require_catalogue
from cypher.errors import BadInput


def command(
    target: Target,
    one: Annotated[str | None, typer.Argument(metavar="TITLE", help="A name, or id:5114.")] = None,
    other: Annotated[str | None, typer.Argument(metavar="TITLE", help="The title to keep apart from it.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Let the two titles join again.")] = False,
    list_cuts: Annotated[bool, typer.Option("--list", help="Print every cut.")] = False,
    output: FormatOption = Format.table,
) -> None:
    """Cut the link between two titles, stated or inferred, so that they are in separate franchises.

    Example: anigraph cut "Fate/stay night" "Fate/kaleid liner Prisma Illya"
    """
    if list_cuts and one is None and not undo:
        with target.connect() as graph:
            print_rows(graph.read("queries/cuts", q={}), output)
    elif one is not None and other is not None and not list_cuts:
        _change(target, one, other, undo)
    else:
        raise typer.BadParameter("Give two titles, or --list alone.")


def _change(target: Target, one: str, other: str, undo: bool) -> None:
    from engine.build import build

    with target.writing(), target.connect() as graph:
        require_catalogue(graph)
        a, b = resolve_title(graph, one), resolve_title(graph, other)
        if a == b:
            raise BadInput(f"'{one}' and '{other}' are the same title. Name two different ones.")
        if not undo:
            graph.write("franchises/cut", a=a, b=b)
        elif not graph.write("franchises/undo_cut", a=a, b=b):
            raise BadInput(f"No link between '{one}' and '{other}' is cut. `anigraph cut --list` prints the cuts.")
        build(graph, TERMINAL, only=["franchises"])
        for row in graph.read("franchises/of_titles", ids=[a, b]):
            place = f"is one of {row['size']} titles under {row['franchise']}" if row["size"] > 1 else "stands alone"
            TERMINAL.notice(f"{row['title']} {place}.")
