"""The map as GraphML, with the attribute names by which Gephi places, sizes and colours nodes."""

from typing import Any

from lxml import etree

from anigraph.mapping.colours import Colouring
from anigraph.mapping.tree import Tree

_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_KEYS: dict[str, dict[str, tuple[str, ...]]] = {
    "node": {
        "string": ("label", "type", "topics", "studios", "cluster", "group"),
        "long": ("anime_id", "year"),
        "double": ("score", "centrality", "degree", "eigenvector", "betweenness", "closeness", "my_score"),
        "float": ("x", "y", "size"),
        "int": ("r", "g", "b"),
        "boolean": ("watched", "picked"),
    },
    "edge": {"double": ("distance", "weight")},
}


def graphml(tree: Tree, colouring: Colouring) -> bytes:
    root = etree.Element(f"{{{_NAMESPACE}}}graphml", nsmap={None: _NAMESPACE})
    for owner, kinds in _KEYS.items():
        for kind, names in kinds.items():
            for name in names:
                _add(root, "key", {"id": name, "for": owner, "attr.name": name, "attr.type": kind})
    graph = _add(root, "graph", {"edgedefault": "undirected"})
    for place, (title, colour) in enumerate(zip(tree.titles, colouring.colours, strict=True)):
        group = colouring.groups[place]
        values = {
            **title,
            **{name: "; ".join(title.get(name, ())) or None for name in ("topics", "studios")},
            **dict(zip("xy", (tree.points[place] * 20 * len(tree.titles) ** 0.5).round(2).tolist(), strict=True)),
            **dict(zip("rgb", bytes.fromhex(colour[1:]), strict=True)),
            "label": title["title"],
            "anime_id": title["id"],
            "size": round(4 + 26 * float(tree.prominence[place]), 2),
            "group": colouring.legend[group][0] if group >= 0 else None,
            "watched": "true" if place in tree.watched else None,
            "my_score": tree.watched.get(place),
            "picked": "true" if place in tree.picks else None,
        }
        _fill(_add(graph, "node", {"id": f"n{place}"}), "node", values)
    for start, end, distance in tree.edges:
        edge = _add(graph, "edge", {"source": f"n{start}", "target": f"n{end}"})
        _fill(edge, "edge", {"distance": distance, "weight": 1 / (1 + distance)})
    return etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True)


def _add(parent: Any, tag: str, attributes: dict[str, str]) -> Any:
    return etree.SubElement(parent, f"{{{_NAMESPACE}}}{tag}", attributes)


def _fill(element: Any, owner: str, values: dict[str, Any]) -> None:
    for names in _KEYS[owner].values():
        for name in names:
            if values.get(name) is not None:
                _add(element, "data", {"key": name}).text = str(values[name])
