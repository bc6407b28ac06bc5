from anigraph.connection import Target
from anigraph.progress import TERMINAL
from anigraph.server.password import USER


def command(target: Target) -> None:
    """Start the managed Neo4j server, downloading it the first time. It runs until `down`.

    Example: anigraph up
    """
    server = target.require_managed("up")
    ports = server.start(TERMINAL).ports
    print(f"Bolt      {ports.bolt_uri}")
    print(f"Browser   {ports.browser_url}")
    print(f"User      {USER}")
    print(f"Password  in {server.home.password}")
