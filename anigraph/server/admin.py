"""Runs `neo4j-admin`."""

import os
import subprocess

from anigraph.server import java
from anigraph.server.class_archive import sharing_option
from anigraph.server.home import Home
from cypher.errors import AnigraphError

_HEAP_MB = 1024


def run_admin(home: Home, arguments: list[str], job: str) -> None:
    environment = os.environ | {"NEO4J_HOME": str(home.neo4j), "NEO4J_CONF": str(home.conf)}
    done = subprocess.run(
        [*java.ADMIN.command(_HEAP_MB, sharing_option(java.ADMIN, home.class_list)), *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode != 0:
        raise AnigraphError(f"Neo4j could not {job}: {java.failure_in(done.stdout)}")
