from pathlib import Path
from typing import Annotated

import typer

from anigraph.connection import Target
from anigraph.progress import TERMINAL


def command(
    target: Target,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Folders, archives or files, as downloaded.")],
    users: Annotated[int | None, typer.Option(min=1, help="Keep a sample of this many users a data set.")] = None,
    seed: Annotated[int, typer.Option(help="The sample's seed.")] = 0,
    source: Annotated[
        str | None, typer.Option(metavar="NAME", help="Name a data set of your own. The default is its folder's name.")
    ] = None,
    alongside: Annotated[bool, typer.Option("--alongside", help="Write to a database that holds other data.")] = False,
) -> None:
    """Load data sets: titles, crew, topics, companies, relations and votes. Layouts are recognised by content.

    Example: anigraph load archive.zip anime-offline-database.jsonl
    """
    from anigraph.loading import load
    from loader.spool import Sample

    sample = Sample(users, seed) if users else None
    changed = load(target, paths, TERMINAL, source=source, sample=sample, alongside=alongside)
    TERMINAL.notice("Loaded. Next, run `anigraph build`." if changed else "Nothing changed: the graph held all of it.")
