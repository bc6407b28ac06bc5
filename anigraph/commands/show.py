from typing import Annotated

import typer

from anigraph.asking.showing import ShowCypher, ask
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, abridged, print_card, print_rows
from anigraph.progress import TERMINAL
from anigraph.titles import resolve_title
from cypher.catalogue import require_catalogue
from cypher.graph import Row
from cypher.vocabulary import ROLES

_BARS = "▁▂▃▄▅▆▇█"


def command(
    target: Target,
    title: Annotated[str, typer.Argument(metavar="TITLE", help="A name, or id:5114.")],
    adult: Annotated[bool, typer.Option("--adult", help="Name related adult titles too.")] = False,
    english: Annotated[bool, typer.Option("--english", help="Show English titles.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Show a title's card: its facts, chief staff, relations and nearest titles.

    Example: anigraph show "Cowboy Bebop"
    """
    with target.connect() as graph:
        catalogue = require_catalogue(graph)
        question = {"id": resolve_title(graph, title), "adult": adult, "english": english}
        [card] = ask(graph, "queries/show", question, show_cypher, output)
    if catalogue.starter:
        TERMINAL.notice("This is the starter catalogue, whose votes are simulated.")
    if output is Format.table:
        print_card(f"{card['title']} (id:{card['anime_id']})", _fields(card))
    else:
        print_rows([card], output)


def _fields(card: Row) -> Row:
    kinds = dict.fromkeys(other["kind"] for other in card["related"])
    return {
        "Also called": abridged([name for name in card["names"] if name != card["title"]], 4, "; "),
        "Is": _joined(card["type"], card["year"], _length(card), card["airing"] != "finished" and card["airing"]),
        "Source": card["source"],
        "Age rating": card["age_rating"],
        "Score": _joined(card["score"], _counted(card["scored_by"], "votes"), _counted(card["members"], "members")),
        "Votes": _histogram(card["histogram"]),
        "Topics": card["topics"],
        "Studio": card["studios"],
        **{role.capitalize(): _names([each for each in card["people"] if role in each["roles"]]) for role in ROLES},
        "Staff": _names([each for each in card["people"] if not set(each["roles"]) & set(ROLES)]),
        "Franchise": card["franchise"],
        **{
            (kind or "related").replace("_", " ").capitalize(): _titles(
                [other for other in card["related"] if other["kind"] == kind]
            )
            for kind in kinds
        },
        "Similar": _titles(card["similar"]),
        "On lists": [f"{entry['list']} ({_joined(entry['status'], entry['score'])})" for entry in card["lists"]],
        "Synopsis": card["synopsis"],
    }


def _joined(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)


def _counted(number: int | None, things: str) -> str | None:
    return f"{number:,} {things}" if number else None


def _length(card: Row) -> str | None:
    minutes = card["duration_minutes"] and f"{card['duration_minutes']:.3g} min"
    if (card["episodes"] or 0) > 1:
        return f"{card['episodes']:,} episodes" + (f" of {minutes}" if minutes else "")
    return minutes


def _histogram(shares: list[float] | None) -> str | None:
    if not shares or not max(shares):
        return None
    return "worst " + "".join(_BARS[round(share / max(shares) * (len(_BARS) - 1))] for share in shares) + " best"


def _names(people: list[Row]) -> str:
    return abridged([person["name"] or f"id:{person['person_id']}" for person in people], 5, "; ")


def _titles(titles: list[Row]) -> str:
    return abridged([title["title"] for title in titles], 5, "\n")
