"""Imported lists in the graph. None of this touches the catalogue's revision: no build step reads these lists."""

import re

from cypher.errors import BadInput
from cypher.graph import Graph, Row
from loader.lists.by_title import find_titles
from loader.lists.matching import MatchedList

DEFAULT_NAME = "me"
_LONGEST_NAME = 100


def list_names(graph: Graph) -> list[str]:
    return [row["name"] for row in graph.read("lists/names")]


def check_name(name: str) -> None:
    if not name or name != name.strip() or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise BadInput(f"A list's name is 1 to {_LONGEST_NAME} printable characters, with no space at either end.")
    if re.fullmatch(r".*:\d+", name):
        raise BadInput(f"'{name}' has the form of a data set's user, SOURCE:N. Give the list another name.")


def store_list(graph: Graph, name: str, matched: MatchedList) -> None:
    """Replace the list in one transaction."""
    check_name(name)
    entries = [[entry["anime_id"], entry["score"], entry["status"]] for entry in matched.entries]
    unmatched = [entry | {"candidates": None, "by_title": entry["by_title"] or None} for entry in matched.unmatched]
    _require_own(name, graph.write("lists/replace", name=name, entries=entries, unmatched=unmatched))


def forget_list(graph: Graph, name: str) -> int:
    """Remove the list, and say how many entries it had."""
    if rows := graph.write("lists/forget", name=name):
        return rows[0]["entries"]
    names = list_names(graph)
    raise BadInput(f"There is no imported list '{name}'." + (f" The lists are: {', '.join(names)}." if names else ""))


def set_entry(graph: Graph, name: str, anime_id: int, change: Row) -> Row:
    """Set the `score` or the `status` that `change` holds, making the list if need be. Gives the entry as it now is."""
    check_name(name)
    return _require_own(name, graph.write("lists/rate", name=name, anime_id=anime_id, change=change))


def remove_entry(graph: Graph, name: str, anime_id: int) -> bool:
    return bool(graph.write("lists/unrate", name=name, anime_id=anime_id))


def attach_by_title(graph: Graph) -> None:
    """Try the entries that have only a title again, now that the catalogue has changed."""
    findings = find_titles(graph, [row["title"] for row in graph.read("lists/awaited_titles")])
    if ids := {title: finding.anime_id for title, finding in findings.items() if finding.anime_id is not None}:
        graph.write("lists/attach_by_title", ids=ids)


def _require_own(name: str, rows: list[Row]) -> Row:
    if not rows:
        raise BadInput(f"'{name}' is a user that is not an imported list. Give the list another name.")
    return rows[0]
