import sys
import webbrowser
from typing import Annotated
from urllib.parse import quote, urlsplit

import typer

from anigraph.connection import Target
from anigraph.progress import TERMINAL
from anigraph.server.browser import STYLE
from anigraph.server.password import USER
from cypher.errors import StatementFailed, Unsupported


def command(
    target: Target,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Open Neo4j Browser on the graph, with a guide of questions to run.

    Example: anigraph browse
    """
    if server := target.managed:
        ports = server.start(TERMINAL).ports
        user, address = USER, _with_login(ports.browser_url, f"bolt://localhost:{ports.bolt}", USER)
        # A pipe or a file may be a log, so only a terminal is shown the password.
        password = server.home.read_password() if sys.stdout.isatty() else f"in {server.home.password}"
    else:
        user, password = target.username, "the one in ANIGRAPH_PASSWORD"
        address = _with_login(_browser_of(target), str(target.uri), user)
        TERMINAL.notice(f"The guide shows on anigraph's own server only. For our style, drop this on Browser: {STYLE}")
    print(f"Browser   {address}\nUser      {user}\nPassword  {password}", flush=True)
    if not no_open and not webbrowser.open(address):
        TERMINAL.notice("No web browser was found. Open that address in one.")


def _with_login(browser: str, bolt: str, user: str) -> str:
    server = urlsplit(bolt)
    return f"{browser}?dbms={quote(f'{server.scheme}://{user}@{server.netloc}', safe=':/@')}"


def _browser_of(target: Target) -> str:
    """Where another server says that it serves Browser, on the host that reaches it."""
    remedy = "Use its provider's console, or run statements with `anigraph query`."
    try:
        with target.connect() as graph:
            settings = {row["name"]: row["value"] for row in graph.read("web_settings")}
    except StatementFailed as error:
        raise Unsupported(f"{target.uri} does not say where its Browser is. {remedy}") from error
    host = urlsplit(str(target.uri)).hostname or ""
    for scheme in ("https", "http"):
        if settings.get(f"server.{scheme}.enabled") == "true":
            port = settings[f"server.{scheme}.advertised_address"].rpartition(":")[2]
            return f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}/browser/"
    raise Unsupported(f"{target.uri} serves no Browser. {remedy}")
