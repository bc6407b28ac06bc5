"""The build step `franchises`."""

from collections import defaultdict
from collections.abc import Iterable

import pandas as pd

from engine.franchises.grouping import group_titles
from engine.franchises.kinship import Kinship
from engine.franchises.links import Kind, links_of
from engine.franchises.story import Story
from engine.franchises.viewing import Place, places_in
from engine.franchises.works import works_of
from engine.step import Built, Workbench

_BATCH_TITLES = 2000


def find_places(
    titles: pd.DataFrame,
    relations: pd.DataFrame,
    credits: pd.DataFrame,
    companies: pd.DataFrame,
    cuts: Iterable[tuple[int, int]] = (),
) -> list[Place]:
    """Every title's place, from the frames of `Facts`. `cuts` holds pairs of rows to keep apart."""
    works, links = works_of(titles), links_of(relations)
    kinship = Kinship(works, credits, companies)
    groups = group_titles(works, links, kinship, cuts)
    group_of = {row: number for number, rows in enumerate(groups) for row in rows}
    inner = defaultdict(list)
    for link in links:
        if link.kind is not Kind.untyped and group_of[link.base] == group_of[link.other]:
            inner[group_of[link.base]].append(link)
    return [
        place for number, rows in enumerate(groups) for place in places_in(Story(rows, works, inner[number], kinship))
    ]


def build(bench: Workbench) -> Built:
    facts = bench.facts
    with bench.reporter.task("Finding franchises"):
        cuts = [facts.rows_of([cut["anime_id"], cut["other_id"]]).tolist() for cut in bench.graph.read("queries/cuts")]
        places = find_places(facts.titles, facts.relations, facts.credits, facts.companies, cuts)
        franchises = defaultdict(list)
        for place in places:
            franchises[place.franchise].append(place)
        _write(bench, franchises)
    sizes = [len(members) for members in franchises.values() if len(members) > 1]
    recaps = sum(place.recap for place in places)
    inferred = "" if (facts.relations["kind"] != "unknown").any() else "; inferred, as the data has no typed relations"
    return Built(f"{len(sizes):,} franchises of {sum(sizes):,} titles, {recaps:,} recaps{inferred}")


def _write(bench: Workbench, franchises: dict[int, list[Place]]) -> None:
    """Write what has changed, with no franchise split between transactions."""
    stored = {place["id"]: [place, name] for place, name in bench.graph.stream("franchises/read_places")}
    names = dict(zip(bench.facts.ids.tolist(), bench.facts.titles["title"].tolist(), strict=True))
    batches: list[list[object]] = [[]]
    for franchise, members in franchises.items():
        if len(batches[-1]) >= _BATCH_TITLES:
            batches.append([])
        name = names[franchise] if len(members) > 1 else None
        batches[-1] += [row for place in members if (row := [vars(place), name]) != stored.get(place.id)]
    for rows in batches:
        bench.graph.write("franchises/write_places", rows=rows)
    bench.graph.write("franchises/drop_empty")
