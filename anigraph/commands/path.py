from typing import Annotated

import typer

from anigraph.asking.readiness import require_steps
from anigraph.asking.showing import ShowCypher, ask
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.progress import TERMINAL
from anigraph.titles import describe, resolve_title
from cypher.errors import BadInput, NotBuilt, Unsupported
from cypher.graph import Row

_PEOPLE_NAMED = 3


def command(
    target: Target,
    start: Annotated[str, typer.Argument(metavar="TITLE", help="Where to start: a name, or id:5114.")],
    end: Annotated[str, typer.Argument(metavar="TITLE", help="Where to end.")],
    adult: Annotated[bool, typer.Option("--adult", help="Name adult titles on the way.")] = False,
    english: Annotated[bool, typer.Option("--english", help="Show English titles.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Walk the tree of similarities from one title to another, with what each hop shares.

    Example: anigraph path "Cowboy Bebop" Frieren
    """
    with target.connect() as graph:
        catalogue = require_steps(graph, "tree")
        ids = [resolve_title(graph, start), resolve_title(graph, end)]
        if ids[0] == ids[1]:
            raise BadInput(f"'{start}' and '{end}' are the same title. Name two different ones.")
        if outside := [describe(row["title"]) for row in graph.read("tree/outside", ids=ids)]:
            if "tree" in catalogue.stale_steps:
                raise NotBuilt(f"{outside[0]} is not in the tree, which is older than the data. Run `anigraph build`.")
            raise Unsupported(f"{outside[0]} is not in the tree, because it has no histogram and no scored vote.")
        question = {"from": ids[0], "to": ids[1], "adult": adult, "english": english}
        hops = ask(graph, "queries/path", question, show_cypher, output)
    if not hops:
        raise NotBuilt("The stored tree does not join these titles. Run `anigraph build --only tree`.")
    length = sum(hop["distance"] for hop in hops)
    TERMINAL.notice(f"From {hops[0]['from_title']}: {_counted(len(hops), 'hop', 'hops')}, length {length:.3f}.")
    print_rows(hops, output, _for_table)
    if any(hop["to_id"] is None for hop in hops):
        TERMINAL.notice("Adult titles on the way are masked. Add --adult to name them.")


def _for_table(hop: Row) -> Row:
    terms = [
        f"{name} {hop['terms'][name]:.2f}" for name in ("crew", "votes", "topics") if hop["terms"][name] is not None
    ]
    shared = [_people(hop["people"] or []), ", ".join(hop["topics"] or []), f"({', '.join(terms)})"]
    return {
        "hop": hop["hop"],
        "to": hop["to_title"],
        "distance": round(hop["distance"], 3),
        "shared with the title before": "\n".join(filter(None, shared)),
    }


def _people(people: list[Row]) -> str:
    if not people:
        return ""
    count = _counted(len(people), "person", "people")
    names = [person["name"] for person in people if person["name"]][:_PEOPLE_NAMED]
    return f"{count}: {', '.join(names)}{', ...' if len(people) > len(names) else ''}" if names else count


def _counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
