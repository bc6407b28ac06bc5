"""The build step `cluster`: k-means on the mixed encodings."""

from engine.clusters.kmeans import k_means
from engine.clusters.nodes import Choices, describe_clusters, k_means_summary, store_clusters
from engine.features.storing import store_vectors
from engine.features.tables import matrix, mixed_groups, require_content
from engine.features.texts import KEYWORDS_FILE, parse_keywords
from engine.step import Built, Workbench


def build(bench: Workbench) -> Built:
    facts, choices = bench.facts, Choices.read(bench.graph, "cluster")
    require_content(facts)
    keywords = choices.keywords or parse_keywords(KEYWORDS_FILE.read_text(encoding="utf-8"))
    with bench.reporter.task("Clustering by k-means"):
        groups = mixed_groups(facts, keywords)
        points = matrix(groups)
        labels, figures = k_means(points, choices.k, choices.seed)
        clusters = describe_clusters(bench, labels, choices.seed)
    with bench.reporter.task("Writing vectors"), bench.graph.transaction() as transaction:
        store_vectors(transaction, "mixed_vector", facts.ids, points)
        store_clusters(transaction, "kmeans", clusters)
    columns = [name for group in groups.values() for name in group.columns]
    return Built(k_means_summary(figures), figures | {"columns": columns})
