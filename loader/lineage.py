"""Tells a newer edition in a renamed folder from another data set, so that its users are not stored twice."""

from itertools import islice

from cypher.graph import Graph
from loader.editions import Edition
from loader.merging import merged
from loader.snapshot import Snapshot
from loader.votes_writer import batches_of_lists, stored_lists

_USERS_COMPARED = 50


def is_edition_of(graph: Graph, stored: Snapshot, edition: Edition, source: str) -> bool:
    """Whether most of its users' entries, or else most of its titles and links, are those of the stored `source`."""
    if edition.votes is not None and any(graph.stream("load/read_users", prefix=f"{source}:")):
        lists = dict(
            islice(next((next(batches_of_lists(source, each)) for each in edition.votes), {}).items(), _USERS_COMPARED)
        )
        known = stored_lists(graph, list(lists))
        shared = sum(len(entries.items() & lists[user].items()) for user, entries in known.items())
        return _is_most(shared, max(sum(map(len, known.values())), sum(len(lists[user]) for user in known)))
    theirs = {anime_id for anime_id, title in stored.titles.items() if source in title.get("data_sets", ())}
    if not _is_most(len(theirs.intersection(edition.title_ids)), len(theirs)):
        return False
    alone = merged(Snapshot(), [Edition(source, edition.layout, edition.tables, edition.credit_kinds)])
    links = [stored.links[kind].get(key) for kind, keys in alone.links.items() for key in keys if key[0] in theirs]
    return not links or _is_most(sum(link is not None and source in link.data_sets for link in links), len(links))


def _is_most(part: int, whole: int) -> bool:
    return part > 0 and 2 * part >= whole
