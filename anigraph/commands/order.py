from enum import StrEnum
from typing import Annotated

import typer

from anigraph.asking.readiness import require_steps
from anigraph.asking.showing import ShowCypher, ask
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.titles import resolve_title
from cypher.graph import Row


class Order(StrEnum):
    release = "release"
    story = "story"


def command(
    target: Target,
    title: Annotated[str, typer.Argument(metavar="TITLE", help="Any title of the franchise: a name, or id:5114.")],
    by: Annotated[Order, typer.Option(help="As released, or as the story runs.", case_sensitive=False)] = Order.release,
    story: Annotated[bool, typer.Option("--story", help="Short for --by story.")] = False,
    main: Annotated[bool, typer.Option("--main", help="Leave out recaps, side stories and extras.")] = False,
    adult: Annotated[bool, typer.Option("--adult", help="List adult titles too.")] = False,
    english: Annotated[bool, typer.Option("--english", help="Show English titles.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """List a whole franchise in release or story order, marking recaps and side stories.

    Example: anigraph order "Attack on Titan" --by story
    """
    with target.connect() as graph:
        require_steps(graph, "franchises")
        options = {"by": "story" if story else by.value, "main": main, "adult": adult, "english": english}
        rows = ask(graph, "queries/order", {"id": resolve_title(graph, title), **options}, show_cypher, output)
    print_rows(rows, output, _for_table)


def _for_table(row: Row) -> Row:
    return {
        "#": row["place"],
        "title": row["title"],
        "type": row["type"],
        "year": row["year"],
        "eps": row["episodes"],
        "note": "" if row["part"] in ("main", None) else row["part"].replace("_", " "),
        "id": row["anime_id"],
    }
