from anigraph.connection import Target
from anigraph.progress import TERMINAL
from anigraph.server.staging import clear_staging


def command(target: Target) -> None:
    """Stop the managed Neo4j server, once any load or build has finished. The data stays.

    Example: anigraph down
    """
    server = target.require_managed("down")
    was_running = False
    if server.home.neo4j.is_dir():
        with target.writing():
            was_running = server.stop(TERMINAL)
            clear_staging(server.home)
    TERMINAL.notice("Neo4j has stopped." if was_running else "Neo4j was not running.")
