from pathlib import Path
from typing import Annotated

import typer

from anigraph.connection import Target
from anigraph.progress import TERMINAL
from anigraph.server.backups import back_up
from cypher.errors import BadInput


def command(
    target: Target,
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The file to write, such as anime.dump.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Save the whole graph to one file. The server pauses meanwhile.

    Example: anigraph backup anime.dump
    """
    server = target.require_managed("backup")
    if not file.parent.is_dir():
        raise BadInput(f"There is no folder {file.parent}.")
    if file.resolve().is_relative_to(server.home.neo4j):
        raise BadInput(f"{server.home.neo4j} is the server's own folder. Keep backups outside it.")
    with target.writing():
        if file.exists() and not (overwrite and file.is_file()):
            raise BadInput(f"{file} exists. Choose another name, or add --overwrite to replace a file.")
        if not server.has_store:
            raise BadInput(f"There is no database in {server.home.folder} to back up.")
        back_up(server, file.resolve(), TERMINAL)
    TERMINAL.notice(f"Saved the graph to {file} ({file.stat().st_size / 1e6:,.1f} MB).")
