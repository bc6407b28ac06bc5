from typing import Annotated

import typer

from anigraph.asking.clusterings import Clustering, ClusteringOption
from anigraph.asking.options import given
from anigraph.asking.readiness import require_steps
from anigraph.asking.showing import ShowCypher, ask
from anigraph.connection import Target
from anigraph.output import Format, FormatOption, print_rows
from anigraph.progress import TERMINAL
from cypher.errors import BadInput
from cypher.graph import Row

_MEASURES = ("accuracy", "precision", "recall", "f1")


def command(
    target: Target,
    number: Annotated[
        int | None, typer.Argument(min=0, max=10**9, help="Only this cluster; 0 is the outliers.")
    ] = None,
    method: ClusteringOption = Clustering.kmeans,
    n: Annotated[int, typer.Option("-n", min=1, max=10**9, metavar="N", help="How many titles of each.")] = 5,
    scores: Annotated[
        bool, typer.Option("--scores", help="Print how well an SGD classifier tells the k-means clusters apart.")
    ] = False,
    adult: Annotated[bool, typer.Option("--adult", help="List adult titles too.")] = False,
    english: Annotated[bool, typer.Option("--english", help="Show English titles.")] = False,
    show_cypher: ShowCypher = False,
    output: FormatOption = Format.table,
) -> None:
    """List the clusters of titles, with their keywords and best-known titles.

    Example: anigraph clusters --method tfidf -n 3
    """
    if scores and (method is Clustering.dbscan or show_cypher):
        raise typer.BadParameter("it goes with neither --method dbscan nor --show-cypher.", param_hint="--scores")
    with target.connect() as graph:
        require_steps(graph, method.step)
        fit = graph.read("clusters/fit", step=method.step)[0]["fit"]
        if scores:
            print_rows([{"method": method.value} | {name: fit.get(name) for name in ("k", *_MEASURES)}], output)
            return
        question = given({"method": method.value, "number": number, "n": n, "adult": adult, "english": english})
        rows = ask(graph, "queries/clusters", question, show_cypher, output)
    if not rows and number is not None:
        raise BadInput(f"There is no cluster {number} to show. `anigraph clusters --method {method}` lists them.")
    if method is Clustering.dbscan:
        TERMINAL.notice(f"DBSCAN with eps {fit['eps']:.3g} and {fit['min_points']} points to a core.")
    elif "accuracy" in fit:
        measures = ", ".join(f"{name.replace('f1', 'F1')} {fit[name]:.3f}" for name in _MEASURES)
        TERMINAL.notice(f"k = {fit['k']}. An SGD classifier on a held-out fifth: {measures}.")
    print_rows(rows, output, _cells)


def _cells(row: Row) -> Row:
    titles = "; ".join(title["title"] for title in row["titles"])
    return row | {"cluster": str(row["cluster"] or "outliers"), "titles": titles}
