"""The build step `cluster`: k-means on the mixed encodings."""

from engine.clusters.kmeans import k_means
from engine.clusters.nodes import Choices, describe_clusters, k_means_summary, store_clusters
from engine.features.storing import replacing_vectors
from engine.features.tables import matrix, mixed_groups, require_content
from engine.step import Built, Workbench


def build(bench: Workbench) -> Built:
    facts, choices = bench.facts, Choices.read(bench.graph, "cluster")
    require_content(facts)
    with bench.reporter.task("Clustering by k-means"):
        groups = mixed_groups(facts, choices.keywords)
        points = matrix(groups)
        points -= points.mean(axis=0)
        labels, figures = k_means(points, choices.k, choices.seed)
        clusters = describe_clusters(bench, labels, choices.seed)
    with (
        bench.reporter.task("Writing vectors"),
        replacing_vectors(bench.graph, "cluster", facts.ids, {"mixed_vector": points}) as transaction,
    ):
        store_clusters(transaction, "kmeans", clusters)
    columns = [name for group in groups.values() for name in group.columns]
    return Built(k_means_summary(figures), figures | {"columns": columns})
