"""The driver's nodes, relationships, paths, times and points as values that JSON can hold."""

import math
from typing import Any

from cypher.graph import neo4j

_TEMPORAL = (neo4j.time.Date, neo4j.time.Time, neo4j.time.DateTime, neo4j.time.Duration)


def plain(value: Any) -> Any:
    if isinstance(value, neo4j.graph.Node):
        return {"labels": sorted(value.labels), "properties": _properties(value), "element_id": value.element_id}
    if isinstance(value, neo4j.graph.Relationship):
        start, end = (node.element_id for node in value.nodes if node is not None)
        return {"type": value.type, "properties": _properties(value), "start": start, "end": end}
    if isinstance(value, neo4j.graph.Path):
        return {"nodes": plain(value.nodes), "relationships": plain(value.relationships)}
    if isinstance(value, _TEMPORAL):
        return value.iso_format()
    if isinstance(value, neo4j.spatial.Point):
        return {"srid": value.srid, **dict(zip("xyz", value, strict=False))}
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | bytes | bytearray):
        return [plain(each) for each in value]
    if isinstance(value, float) and not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    return value


def sketch(value: Any) -> Any:
    """For a person's eye: graph values as Cypher patterns, with nodes cut down to what names them."""
    if isinstance(value, neo4j.graph.Node):
        labels = "".join(f":{label}" for label in sorted(value.labels))
        naming = {key: value[key] for key in ("id", "title", "name") if key in value}
        return f"({labels}{_map(naming or _properties(value))})"
    if isinstance(value, neo4j.graph.Relationship):
        return f"[:{value.type}{_map(_properties(value))}]"
    if isinstance(value, neo4j.graph.Path):
        hops = zip(value.relationships, value.nodes[1:], strict=True)
        return sketch(value.start_node) + "".join(
            (f"-{sketch(edge)}->" if edge.end_node == node else f"<-{sketch(edge)}-") + sketch(node)
            for edge, node in hops
        )
    if isinstance(value, dict):
        return {key: sketch(each) for key, each in value.items()}
    return [sketch(each) for each in value] if isinstance(value, list) else plain(value)


def _properties(entity: Any) -> dict[str, Any]:
    return {key: plain(entity[key]) for key in sorted(entity)}


def _map(properties: dict[str, Any]) -> str:
    return " {" + ", ".join(f"{key}: {value!r}" for key, value in properties.items()) + "}" if properties else ""
