from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from anigraph.asking.clusterings import Clustering, ClusteringOption
from anigraph.asking.viewer import OneViewer
from anigraph.connection import Target
from anigraph.progress import TERMINAL
from cypher.catalogue import require_catalogue


class Plot(StrEnum):
    centralities = "centralities"
    counts = "counts"
    studios = "studios"
    correlations = "correlations"
    pca_variance = "pca-variance"
    pca = "pca"
    k_distance = "k-distance"
    dbscan = "dbscan"
    elbow = "elbow"
    tsne = "tsne"
    wordcloud = "wordcloud"
    cluster_words = "cluster-words"
    loss = "loss"
    genres = "genres"


def command(
    name: Annotated[
        Plot,
        typer.Argument(metavar="NAME", help=f"One of {', '.join(Plot)}.", case_sensitive=False, show_choices=False),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A .png or .svg file.", dir_okay=False)],
    viewer: OneViewer,
    target: Target,
    method: ClusteringOption = Clustering.kmeans,
    adult: Annotated[bool, typer.Option("--adult", help="Draw adult titles too.")] = False,
    seed: Annotated[int, typer.Option(min=0, max=10**9, metavar="N", help="The seed of t-SNE and the clouds.")] = 0,
) -> None:
    """Draw one of the papers' figures from the loaded data.

    --method chooses the clustering of elbow, tsne, wordcloud and cluster-words. genres takes a list.

    Example: anigraph plot tsne --method tfidf --out tsne.png
    """
    file_format = out.suffix.lower()[1:]
    if file_format not in ("png", "svg"):
        raise typer.BadParameter("name a .png or a .svg file.", param_hint="--out")
    if not out.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {out.parent}.", param_hint="--out")
    if method is Clustering.dbscan and name in (Plot.elbow, Plot.tsne):
        raise typer.BadParameter("DBSCAN's figures are k-distance and dbscan.", param_hint="--method")
    if name is not Plot.genres and viewer != OneViewer():
        raise typer.BadParameter("only genres takes a list.", param_hint="NAME")

    from engine.facts import Facts
    from engine.figures.drawing import draw
    from engine.figures.subject import Subject

    with target.connect() as graph:
        if require_catalogue(graph).starter:
            TERMINAL.notice("This is the starter catalogue, whose votes are simulated.")
        taste = viewer.question(graph) if name is Plot.genres else {}
        subject = Subject(graph, Facts(graph), method.value, method.step, taste, adult, seed)
        out.write_bytes(draw(name, subject, file_format))
    TERMINAL.notice(f"Wrote {out}.")
