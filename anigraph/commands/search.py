from typing import Annotated

import typer

from anigraph.asking.meaning import vector_of
from anigraph.asking.options import Ranking
from anigraph.asking.rankings import print_ranking, require_method
from anigraph.asking.showing import ShowCypher, ask
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.titles import search_titles
from cypher.catalogue import require_catalogue
from cypher.errors import Unsupported
from cypher.graph import Graph, Row
from cypher.methods import ABOUT


def command(
    ranking: Ranking,
    target: Target,
    words: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="A name or a part of one.")] = None,
    about: Annotated[str | None, typer.Option(metavar="TEXT", help="What the story is about, in English.")] = None,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """Find titles by name, in any language, or by what they are about.

    Example: anigraph search --about "a chef in another world"
    """
    name, about = " ".join(words or ()).strip(), (about or "").strip()
    if bool(name) == bool(about):
        raise typer.BadParameter("give either a name or --about TEXT.", param_hint="TEXT")
    if name and ranking.niche is not None:
        raise typer.BadParameter("it goes with --about.", param_hint="--niche")
    ranking.check("search")
    with target.connect() as graph:
        if about:
            print_ranking(_by_meaning(graph, about, ranking, show_cypher, output), output, sections=False)
            return
        require_catalogue(graph)
        question = ranking.question(graph) | {"found": search_titles(graph, name, ranking.adult)}
        print_rows(ask(graph, "queries/search", question, show_cypher, output), output, _cells)


def _by_meaning(graph: Graph, text: str, ranking: Ranking, show_cypher: bool, output: Format) -> list[Row]:
    require_method(graph, ABOUT)
    if not graph.read("synopsis/any"):
        raise Unsupported("No title has an embedded synopsis. Load a data set with synopses, and run `anigraph build`.")
    return ask(graph, ABOUT.statement, ranking.question(graph) | {"vector": vector_of(text)}, show_cypher, output)


def _cells(row: Row) -> Row:
    english = row["title_english"] if row["title_english"] != row["title"] else None
    return {"id": row["anime_id"], "title": row["title"], "english": english, "year": row["year"], "type": row["type"]}
