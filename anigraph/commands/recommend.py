from enum import StrEnum
from typing import Annotated

import typer

from anigraph.asking.content import ContentOptions, print_statistics
from anigraph.asking.hint import HintOptions, explain_empty_pool
from anigraph.asking.options import Ranking, given
from anigraph.asking.rankings import ask_each, choose_method, print_batch, print_ranking, require_method
from anigraph.asking.showing import ShowCypher, ask, show_batch
from anigraph.asking.viewer import Viewer, lists_in
from anigraph.connection import Target
from anigraph.output import Format, FormatOption
from anigraph.progress import TERMINAL
from cypher.errors import AnigraphError
from cypher.graph import Graph, Row
from cypher.methods import RECOMMEND


class Section(StrEnum):
    new = "new"
    started = "continue"
    unvoted = "unvoted"


def command(
    viewer: Viewer,
    ranking: Ranking,
    hint: HintOptions,
    content: ContentOptions,
    target: Target,
    method_name: Annotated[
        str,
        typer.Option(
            "--method", metavar="METHOD", help=f"One of {', '.join(RECOMMEND)}.", autocompletion=lambda: list(RECOMMEND)
        ),
    ] = next(iter(RECOMMEND)),
    section: Annotated[
        Section | None, typer.Option(help="Only what is new to you, continues what you began, or has no votes yet.")
    ] = None,
    backlog: Annotated[bool, typer.Option("--backlog", help="Rank only what you plan to watch.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Recommend what to watch next, and say why.

    Example: anigraph recommend --like "Cowboy Bebop" --like Frieren --type movie --years 1990s
    """
    method = choose_method(RECOMMEND, method_name)
    viewer.check()
    ranking.check(method.name)
    hint.check(method.name)
    content.check(method.name, batch=bool(viewer.votes))
    with target.connect() as graph:
        catalogue = require_method(graph, method)
        question = ranking.question(graph) | given({"section": section and section.value, "backlog": backlog})
        question |= content.question()
        if method.name == "hint":
            question |= hint.question(catalogue.starter, viewer.only_likes)
        if viewer.votes:
            questions = ((user, question | {"entries": entries}) for user, entries in lists_in(graph, viewer.votes))
            if show_cypher:
                show_batch(method.statement, "user_id", questions)
            else:
                print_batch(ask_each(graph, method, questions), "user_id", output)
            return
        question |= viewer.question(graph)
        rows = ask(graph, method.statement, question, show_cypher, output)
        if method.name == "hint" and not rows and (cause := explain_empty_pool(graph, question)):
            raise AnigraphError(cause)
        content.add_statistics(graph, question, rows)
        if not viewer.only_likes:
            _report_usage(graph, question, method.name)
    print_ranking(rows, output, sections=not ranking.no_rules)
    print_statistics(rows, output)


def _report_usage(graph: Graph, question: Row, method: str) -> None:
    [usage] = graph.read("asking/usage", q=question)
    entries, used, by_content = usage["entries"], usage["used"], usage["used"] - usage["with_votes"]
    if not entries:
        TERMINAL.notice("The list has no watched titles to go by.")
    elif method == "leads_to":
        how = f", {by_content:,} of them by their content for want of votes" if by_content > 0 else ""
        TERMINAL.notice(f"Used {used:,} of {entries:,} entries{how}.")
    else:
        TERMINAL.notice(f"Read {entries:,} entries.")
