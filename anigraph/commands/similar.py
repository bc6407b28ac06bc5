from pathlib import Path
from typing import Annotated

import typer

from anigraph.asking.content import ContentOptions, print_statistics
from anigraph.asking.lookups import read_ids
from anigraph.asking.options import Ranking
from anigraph.asking.rankings import ask_each, choose_method, print_batch, print_ranking, require_method
from anigraph.asking.showing import ShowCypher, ask, show_batch
from anigraph.connection import Target
from anigraph.output import Format, FormatOption
from anigraph.titles import require_ids, resolve_title
from cypher.errors import Unsupported
from cypher.methods import SIMILAR


def command(
    ranking: Ranking,
    content: ContentOptions,
    target: Target,
    titles: Annotated[list[str] | None, typer.Argument(metavar="TITLE...", help="Names, or ids as id:5114.")] = None,
    each: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Answer for every id in a file, one a line.")
    ] = None,
    method_name: Annotated[
        str,
        typer.Option(
            "--method", metavar="METHOD", help=f"One of {', '.join(SIMILAR)}.", autocompletion=lambda: list(SIMILAR)
        ),
    ] = next(iter(SIMILAR)),
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Find titles like one or several, and say why.

    Example: anigraph similar "Steins Gate" --max-episodes 13
    """
    method = choose_method(SIMILAR, method_name)
    ranking.check(method.name)
    content.check(method.name, batch=bool(each))
    if content.neighbours:
        raise typer.BadParameter("it belongs to `recommend`.", param_hint="--neighbours")
    if bool(titles) == bool(each):
        raise typer.BadParameter("give either titles or --each FILE.", param_hint="TITLE")
    with target.connect() as graph:
        require_method(graph, method)
        question = ranking.question(graph) | content.question()
        if each:
            questions = [(one, question | {"title": one}) for one in require_ids(graph, read_ids(each))]
            if show_cypher:
                show_batch(method.statement, "for_id", questions)
            else:
                print_batch(ask_each(graph, method, questions), "for_id", output)
            return
        ids = [resolve_title(graph, title) for title in titles or ()]
        rows = ask(graph, method.statement, question | {"title": ids}, show_cypher, output)
        if not rows and method.step == "tree" and len(graph.read("tree/outside", ids=ids)) == len(ids):
            raise Unsupported("That title has no votes, so it is not in the tree. The default method can answer.")
        content.add_statistics(graph, question | {"like": ids}, rows)
    print_ranking(rows, output, sections=False)
    print_statistics(rows, output)
