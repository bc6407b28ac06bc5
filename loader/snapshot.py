"""A catalogue's facts in memory, votes aside: as the graph holds them, or as a load is to leave them."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cypher.graph import Graph
from loader.tables import SCHEMAS

TITLE_PROPERTIES = [
    *(column for column in SCHEMAS["anime"].parsers if column != "anime_id"),
    *("histogram", "adult", "names", "data_sets"),
]
LINK_TYPES = ("HAS_TOPIC", "MADE_BY", "WORKED_ON", "VOICED", "RELATED_TO")

Title = dict[str, Any]
"""Known values only. A list is a tuple."""
LinkKey = tuple[int, int | str, str | None]
"""The title, the other end (an id, or a `spelling_key`) and the link's kind."""


class Link(NamedTuple):
    data_sets: tuple[str, ...]
    """The data sets that state it. A link that a user made has none, and no load touches it."""
    roles: tuple[str, ...] = ()


class Named(NamedTuple):
    """A topic or a company."""

    name: str
    kind: str | None = None


def spelling_key(name: str) -> str:
    return name.strip().casefold()


@dataclass
class Snapshot:
    titles: dict[int, Title] = field(default_factory=dict)
    people: dict[int, str | None] = field(default_factory=dict)
    topics: dict[str, Named] = field(default_factory=dict)
    companies: dict[str, Named] = field(default_factory=dict)
    links: dict[str, dict[LinkKey, Link]] = field(default_factory=lambda: {kind: {} for kind in LINK_TYPES})
    cut: set[frozenset[int | str]] = field(default_factory=set)
    """The pairs of titles that an operator cut apart."""

    def copy(self) -> "Snapshot":
        return Snapshot(
            {anime_id: dict(title) for anime_id, title in self.titles.items()},
            dict(self.people),
            dict(self.topics),
            dict(self.companies),
            {link_type: dict(links) for link_type, links in self.links.items()},
            self.cut,
        )

    def named_ends(self, link_type: str) -> dict[str, Named] | None:
        """The nodes at a link type's other end, if they are known by name."""
        return {"HAS_TOPIC": self.topics, "MADE_BY": self.companies}.get(link_type)


def read_snapshot(graph: Graph) -> Snapshot:
    stored = Snapshot()
    for anime_id, values in graph.stream("load/read_titles", keys=TITLE_PROPERTIES):
        known = zip(TITLE_PROPERTIES, values, strict=True)
        stored.titles[anime_id] = {key: _plain(value) for key, value in known if value is not None}
    [(people, topics, companies)] = graph.stream("load/read_names")
    stored.people = dict(people)
    stored.topics = {spelling_key(name): Named(name, kind) for name, kind in topics}
    stored.companies = {spelling_key(name): Named(name) for name in companies}
    shared: dict[Link, Link] = {}
    for anime_id, links in graph.stream("load/read_links"):
        for link_type, other, kind, data_sets, roles, is_cut in links:
            if is_cut:
                stored.cut.add(frozenset((anime_id, other)))
                continue
            link = Link(tuple(data_sets), tuple(roles))
            key = (anime_id, spelling_key(other) if isinstance(other, str) else other, kind)
            if link.data_sets or key not in stored.links[link_type]:
                stored.links[link_type][key] = shared.setdefault(link, link)
    return stored


def _plain(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value.to_native() if hasattr(value, "to_native") else value
