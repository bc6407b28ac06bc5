"""What a database holds, and which methods are built on it."""

from dataclasses import dataclass

from cypher.errors import AnigraphError, NotBuilt, Unsupported
from cypher.graph import Graph, Row

FORMAT = 1


@dataclass(frozen=True)
class Catalogue:
    site: str
    starter: bool
    complete: bool
    revision: int
    builds: dict[str, Row]

    def require_built(self, step: str) -> None:
        build = self.builds.get(step)
        if build is None:
            raise NotBuilt(f"The step '{step}' is not built yet. Run `anigraph build`.")
        if not build["complete"]:
            raise Unsupported(f"The loaded data cannot support the step '{step}': {build['summary']}")

    @property
    def stale_steps(self) -> list[str]:
        """The steps that were built before the latest change of facts."""
        return [name for name, build in self.builds.items() if build["revision"] != self.revision]


def find_catalogue(graph: Graph) -> Catalogue | None:
    """The database's catalogue, if it has one. A newer format than this release knows is refused."""
    [row] = graph.read("catalogue")
    record = row["catalogue"]
    if record is None:
        return None
    if record["format"] > FORMAT:
        raise AnigraphError(
            f"This database has format {record['format']}, and this anigraph reads format {FORMAT}. Upgrade anigraph."
        )
    builds = {build["name"]: build for build in row["builds"]}
    return Catalogue(record["site"], record["starter"], record["complete"], record["revision"], builds)


def require_catalogue(graph: Graph) -> Catalogue:
    """The database's catalogue, which must be whole."""
    catalogue = find_catalogue(graph)
    if catalogue is None:
        raise AnigraphError("The database is empty. Run `anigraph demo`, or `anigraph load PATH`.")
    if not catalogue.complete:
        raise AnigraphError("A load is running or was interrupted. Wait for it, or run the same `anigraph load` again.")
    return catalogue
