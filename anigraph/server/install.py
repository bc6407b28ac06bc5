"""Makes sure that the shared cache holds every jar."""

from collections.abc import Callable

from anigraph.server.class_archive import archive_folder
from anigraph.server.jars import Jar, distribution_folder, pinned_jars
from anigraph.server.locks import holding
from anigraph.server.store import remove
from cypher.reporter import Reporter


def install_jars(reporter: Reporter, is_good: Callable[[Jar], bool] = Jar.is_present) -> bool:
    """Download the jars that are not good, and say whether there were any."""
    suspects = [jar for jar in pinned_jars() if not is_good(jar)]
    if not suspects:
        return False
    from anigraph.server.download import download

    distribution_folder().mkdir(parents=True, exist_ok=True)
    with holding(distribution_folder() / "download.lock", reporter, "downloading Neo4j"):
        if wanted := [jar for jar in suspects if not is_good(jar)]:
            remove(archive_folder())  # Java rejects an archive once a jar has changed.
            download(wanted, reporter)
    return True
