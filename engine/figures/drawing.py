"""Draws a figure by name, as the bytes of a file."""

import io
import warnings

import matplotlib

from engine.figures import catalogue, clouds, curves, scatters
from engine.figures.subject import Subject

FIGURES = {
    "centralities": catalogue.centralities,
    "counts": catalogue.counts,
    "studios": catalogue.studios,
    "correlations": catalogue.correlations,
    "pca-variance": curves.pca_variance,
    "pca": scatters.pca,
    "k-distance": curves.k_distance,
    "dbscan": scatters.dbscan,
    "elbow": curves.elbow,
    "tsne": scatters.tsne,
    "wordcloud": clouds.keywords,
    "cluster-words": clouds.cluster_keywords,
    "loss": curves.loss,
    "genres": clouds.genres,
}
_STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # A dollar sign in a name stays one.
    "svg.fonttype": "none",
    "svg.hashsalt": "anigraph",
}


def draw(name: str, subject: Subject, file_format: str) -> bytes:
    """`file_format` is `png` or `svg`. The same data and seed give the same bytes."""
    drawn = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        FIGURES[name](subject).savefig(drawn, format=file_format, dpi=120, metadata={"Date": None})
    return drawn.getvalue()
