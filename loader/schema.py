"""The constraints and indexes of `cypher/schema.cypher`."""

import re

from cypher.graph import NO_TIMEOUT, Graph
from cypher.statements import statement

_OURS = ("schema", "tfidf/constraint", "hint/title_index", "hint/user_index", "lease/constraint")


def create_schema(graph: Graph) -> None:
    """An index that a full disk or a kill left half made would block its own creation, so it is dropped first."""
    constraints, ours = _names("CONSTRAINT"), _names("CONSTRAINT|INDEX")
    for index in graph.read("load/indexes"):
        name = index["name"]
        if name in ours and not index["constraint"] and (index["failed"] or name in constraints):
            graph.run(f"DROP INDEX {name} IF EXISTS", {}, write=True, timeout=NO_TIMEOUT)
    for text in filter(str.strip, statement("schema").split(";")):
        graph.run(text, {}, write=True, timeout=NO_TIMEOUT)


def has_other_indexes(graph: Graph) -> bool:
    """Whether someone has added an index or a constraint."""
    return not {index["name"] for index in graph.read("load/indexes")} <= _names("CONSTRAINT|INDEX")


def _names(kinds: str) -> set[str]:
    return set(re.findall(rf"(?:{kinds}) (\w+) IF NOT EXISTS", "".join(map(statement, _OURS))))
