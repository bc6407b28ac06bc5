"""The build step `tfidf`: each title's terms, each term's titles, and k-means clusters of the same vectors."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize

from cypher.errors import Unsupported
from cypher.graph import Row
from engine.clusters.kmeans import k_means
from engine.clusters.nodes import Choices, describe_clusters, k_means_summary, store_clusters
from engine.features.tables import require_content
from engine.features.texts import tf_idf, word_counts
from engine.step import Built, Workbench

_AXES = 30
_A_STATEMENT = 2000


def text_components(weights: sparse.csr_array, seed: int) -> NDArray[np.float32]:
    """Leading principal components at length 1, or all long synopses would gather at the origin."""
    if min(weights.shape) < 3:
        raise Unsupported("the titles share too few words.")
    return normalize(PCA(min(_AXES, min(weights.shape) - 1), random_state=seed).fit_transform(weights))


def build(bench: Workbench) -> Built:
    facts, graph, choices = bench.facts, bench.graph, Choices.read(bench.graph, "tfidf")
    require_content(facts)
    with bench.reporter.task("Weighing words"):
        counts, terms = word_counts(facts)
        weights = tf_idf(counts)
    with bench.reporter.task("Clustering by words"):
        labels, figures = k_means(text_components(weights, choices.seed), choices.k, choices.seed)
        clusters = describe_clusters(bench, labels, choices.seed)
    graph.write("tfidf/constraint")
    # Terms are known by their text, so an old title still meets a new term meanwhile.
    with bench.reporter.task("Writing terms"):
        for batch in _batches(sparse.csr_array(weights.T), terms, facts.ids):
            graph.write("tfidf/write_terms", **batch)
        for batch in _batches(weights, facts.ids, terms):
            graph.write("tfidf/write_titles", **batch)
        graph.write("tfidf/drop_terms", kept=terms.tolist())
        with graph.transaction() as transaction:
            store_clusters(transaction, "tfidf", clusters)
    return Built(f"{len(terms):,} terms; {k_means_summary(figures)}", figures)


def _batches(weights: sparse.csr_array, rows: NDArray[Any], columns: NDArray[Any]) -> Iterator[Row]:
    for first in range(0, len(rows), _A_STATEMENT):
        block = weights[first : first + _A_STATEMENT]
        yield {
            "keys": rows[first : first + _A_STATEMENT].tolist(),
            "members": [part.tolist() for part in np.split(columns[block.indices], block.indptr[1:-1])],
            "weights": [part.tolist() for part in np.split(block.data, block.indptr[1:-1])],
        }
