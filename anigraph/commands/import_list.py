from pathlib import Path
from typing import Annotated

import typer

from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.progress import TERMINAL
from anigraph.titles import describe
from cypher.errors import BadInput
from cypher.graph import Row
from loader.lists.entries import ID_KINDS, Listing
from loader.lists.matching import match_list
from loader.lists.reading import read_list
from loader.lists.storing import DEFAULT_NAME, check_name, list_names, store_list

_TABLE_ROWS = 25
_CANDIDATES = 5


def command(
    target: Target,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A site's export, or a table of titles, scores and statuses.")
    ] = None,
    name: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help="The list to make or replace. Default: me, or the name on the site."),
    ] = None,
    anilist: Annotated[str | None, typer.Option(metavar="NAME", help="Fetch this user's list from AniList.")] = None,
    mal: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Fetch this user's list from MyAnimeList. Needs ANIGRAPH_MAL_CLIENT_ID."),
    ] = None,
    output: FormatOption = Format.table,
) -> None:
    """Store a list from MyAnimeList, AniList, Kitsu, Anime-Planet, AniDB or a spreadsheet, and print the unmatched.

    Example: anigraph import-list animelist.xml.gz --as me
    """
    if [file, anilist, mal].count(None) != 2:
        raise typer.BadParameter("Give one of FILE, --anilist NAME and --mal NAME.")
    name = next((each for each in (name, anilist, mal) if each is not None), None)
    if name is not None:
        check_name(name)
    listing = read_list(file) if file else _fetch(anilist, mal)
    with target.connect() as graph:
        existing = list_names(graph)
        if name is None and DEFAULT_NAME in existing:
            raise BadInput(
                f"There is a list '{DEFAULT_NAME}'. Add `--as {DEFAULT_NAME}` to replace it, or another name."
            )
        name = name or DEFAULT_NAME
        matched = match_list(graph, listing)
        store_list(graph, name, matched)
    TERMINAL.notice(f"{'Replaced' if name in existing else 'Imported'} '{name}' ({listing.format}). {matched.summary}.")
    for notice in matched.notices:
        TERMINAL.notice(notice)
    _report_unmatched(matched.unmatched, output)


def _fetch(anilist: str | None, mal: str | None) -> Listing:
    from loader.lists.sites import fetch_anilist, fetch_mal

    return fetch_anilist(anilist, TERMINAL) if anilist is not None else fetch_mal(str(mal), TERMINAL)


def _report_unmatched(unmatched: list[Row], output: Format) -> None:
    rows = [_reported(entry) for entry in sorted(unmatched, key=lambda entry: not entry["candidates"])]
    if rows:
        TERMINAL.notice("Unmatched entries are kept, and attach when their titles are loaded.")
    if any(row["candidates"] for row in rows):
        TERMINAL.notice("Where a name could be more than one title, choose with `anigraph rate id:N`.")
    if output is not Format.table:
        print_rows(rows, output)
    elif rows:
        print_rows(rows[:_TABLE_ROWS], output, _for_table)
        if len(rows) > _TABLE_ROWS:
            TERMINAL.notice(f"And {len(rows) - _TABLE_ROWS:,} more, which --format csv prints too.")


def _reported(entry: Row) -> Row:
    candidates = [describe(title) for title in entry["candidates"] if not title["adult"]][:_CANDIDATES]
    return {name: entry[name] for name in ("title", *ID_KINDS, "score", "status")} | {"candidates": candidates}


def _for_table(row: Row) -> Row:
    ids = [f"{kind.removesuffix('_id')} {row[kind]}" for kind in ID_KINDS if row[kind]]
    return {"unmatched": row["title"], "id": "\n".join(ids), "could be": "\n".join(row["candidates"])}
