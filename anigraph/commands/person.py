from typing import Annotated

import typer

from anigraph.asking.lookups import resolve_person, resolve_users
from anigraph.asking.options import given
from anigraph.asking.showing import ShowCypher, ask
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, abridged, print_card, print_rows, print_table
from anigraph.progress import TERMINAL
from cypher.catalogue import require_catalogue
from cypher.graph import Row
from cypher.vocabulary import Role

_TITLES_IN_TABLE = 8


def command(
    target: Target,
    name: Annotated[str | None, typer.Argument(metavar="NAME", help="A name in either order, or id:N.")] = None,
    user: Annotated[
        str | None, typer.Option(metavar="ID", help="In place of NAME: whom this list keeps returning to.")
    ] = None,
    role: Annotated[
        Role | None,
        typer.Option("--role", metavar="ROLE", help=f"With --user: {', '.join(Role)}.", case_sensitive=False),
    ] = None,
    n: Annotated[
        int | None,
        typer.Option("-n", min=1, max=10**9, metavar="N", help="How many titles of each role, or how many people."),
    ] = None,
    adult: Annotated[bool, typer.Option("--adult", help="Count adult titles too.")] = False,
    english: Annotated[bool, typer.Option("--english", help="Show English titles.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """List a person's credits and regular collaborators, or the people behind a list.

    Example: anigraph person "Hayao Miyazaki"

    Example: anigraph person --user me --role director
    """
    if (name is None) == (user is None):
        raise typer.BadParameter("give either a name or --user ID.", param_hint="NAME")
    if role and user is None:
        raise typer.BadParameter("it goes with --user.", param_hint="--role")
    question = given({"n": n, "role": role and role.value, "adult": adult, "english": english})
    with target.connect() as graph:
        catalogue = require_catalogue(graph)
        if user is not None:
            catalogue.require_built("crew")
            rows = ask(
                graph, "queries/my_people", question | {"user": resolve_users(graph, [user])[0]}, show_cypher, output
            )
            if not rows:
                TERMINAL.notice("Nobody has creative credits in two of the franchises that this list liked.")
            print_rows(rows, output, _favourite)
            return
        [person] = ask(
            graph, "queries/person", question | {"id": resolve_person(graph, str(name))}, show_cypher, output
        )
    if "crew" not in catalogue.builds:
        TERMINAL.notice("Collaborators are not found yet. Run `anigraph build`.")
    if output is Format.table:
        _print_person(person, n or _TITLES_IN_TABLE)
    else:
        print_rows([person], output)


def _print_person(person: Row, most: int) -> None:
    credits = {f"{credit['role']} ({credit['count']})": _titles(credit, most) for credit in person["credits"]}
    print_card(f"{person['name'] or 'Unnamed'} (id:{person['person_id']})", credits)
    if not credits:
        TERMINAL.notice("There are no credits to list. Adult titles need --adult.")
    if person["collaborators"]:
        print()
        columns = ("name", "roles", "franchises", "titles")
        rows = [{"id": each["person_id"]} | {key: each[key] for key in columns} for each in person["collaborators"]]
        print_table(rows, "Regular collaborators")


def _titles(credit: Row, most: int) -> str:
    """The best known, in order of release."""
    titles = sorted(credit["titles"][:most], key=lambda title: (title["year"] is None, title["year"]))
    lines = [f"{title['year'] or '    '} {title['title']}" for title in titles]
    if rest := credit["count"] - len(titles):
        lines.append(f"and {rest} more (-n lists them)")
    return "\n".join(lines)


def _favourite(row: Row) -> Row:
    titles = [title["title"] + (f" ({title['score']})" if title["score"] else "") for title in row["titles"]]
    return {
        "id": row["person_id"],
        "name": row["name"],
        "roles": row["roles"],
        "score": round(row["score"], 2),
        "titles (my vote)": abridged(titles, 4, "; "),
    }
