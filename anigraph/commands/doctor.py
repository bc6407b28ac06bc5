import typer

from anigraph.condition import catalogue_in_words, describe_database, unfinished_work
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.server.checks import Finding, check_installation
from anigraph.server.password import password_remedy
from cypher.errors import AnigraphError, LoginRefused, ServerUnreachable, StatementFailed
from cypher.graph import Row


def command(target: Target, output: FormatOption = Format.table) -> None:
    """Check the installation, the server and the database, and name the remedy for what is wrong.

    Example: anigraph doctor
    """
    server = target.managed
    findings = list(check_installation(server)) if server else []
    if server is None or server.running():
        findings.append(_database(target))
    print_rows(({"ok": each.remedy is None, **each._asdict()} for each in findings), output, _for_table)
    if any(each.remedy for each in findings):
        raise typer.Exit(1)


def _database(target: Target) -> Finding:
    server = target.managed
    try:
        with target.connect() as graph:
            database = describe_database(graph)
    except LoginRefused:
        remedy = password_remedy(server.home) if server else "Set ANIGRAPH_USERNAME and ANIGRAPH_PASSWORD."
        return Finding("Database", "The server refuses the login.", remedy)
    except (ServerUnreachable, StatementFailed) as error:
        remedy = "Run `anigraph down`, then `anigraph up`." if server else "Check --uri, and that its server runs."
        return Finding("Database", str(error), remedy)
    except AnigraphError as error:
        return Finding("Database", "It cannot be used.", str(error))
    if server and server.is_being_written:
        return Finding("Database", "Another command is writing to it.")
    if work := unfinished_work(database):
        return Finding("Database", *work)
    return Finding("Catalogue", catalogue_in_words(database))


def _for_table(row: Row) -> Row:
    finding = "\n".join(filter(None, (row["finding"], row["remedy"])))
    return {"check": row["check"], "result": "ok" if row["ok"] else "FAULT", "finding": finding}
