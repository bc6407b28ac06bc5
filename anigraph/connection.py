"""Which server a command talks to."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from cypher.errors import ServerUnreachable
from cypher.graph import Graph

_PANEL = "Server"


@dataclass(frozen=True)
class Target:
    home: Annotated[
        Path | None,
        typer.Option(envvar="ANIGRAPH_HOME", metavar="DIR", help="The data folder.", rich_help_panel=_PANEL),
    ] = None
    uri: Annotated[
        str | None,
        typer.Option(
            envvar="ANIGRAPH_URI",
            help="Another Neo4j server. Its login comes from ANIGRAPH_USERNAME and ANIGRAPH_PASSWORD.",
            rich_help_panel=_PANEL,
        ),
    ] = None

    def connect(self) -> Graph:
        if self.uri is None:
            raise ServerUnreachable("Name a server with --uri.")
        return Graph(self.uri, os.environ.get("ANIGRAPH_USERNAME", "neo4j"), os.environ.get("ANIGRAPH_PASSWORD", ""))
