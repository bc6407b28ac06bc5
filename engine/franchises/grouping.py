"""Joins titles into franchises, surest link first, without letting a crossover weld two of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.franchises.kinship import Kinship
from engine.franchises.links import Kind, Link
from engine.franchises.works import Work

_TELLING_WORD = 0.62
_SURE_ODDS = 3.0


@dataclass(eq=False)
class _Group:
    rows: list[int]
    pillars: list[int]
    """The titles that can carry a franchise by themselves."""
    barred: set[int] = field(default_factory=set)


def group_titles(
    works: Sequence[Work], links: Sequence[Link], kinship: Kinship, cuts: Iterable[tuple[int, int]]
) -> list[list[int]]:
    """The rows of each franchise. The two titles of a cut never end in the same one."""
    children = {link.other for link in links if link.kind in (Kind.summary, Kind.side_story, Kind.offshoot)}
    groups = [_Group([row], [row] if _is_pillar(work, row in children) else []) for row, work in enumerate(works)]
    for a, b in cuts:
        groups[a].barred.add(b)
        groups[b].barred.add(a)
    for a, b, binding in _joins(works, links, kinship):
        small, large = sorted((groups[a], groups[b]), key=lambda group: len(group.rows))
        if small is large or not large.barred.isdisjoint(small.rows):
            continue
        if binding or not _would_weld(small, large, works, kinship):
            large.rows += small.rows
            large.pillars += small.pillars
            large.barred |= small.barred
            for row in small.rows:
                groups[row] = large
    return [sorted(group.rows) for group in dict.fromkeys(groups)]


def _is_pillar(work: Work, is_child: bool) -> bool:
    return work.is_series or (work.is_feature and not is_child)


def _would_weld(one: _Group, two: _Group, works: Sequence[Work], kinship: Kinship) -> bool:
    """Whether both groups stand by themselves, under names that have nothing in common."""
    if not (one.pillars and two.pillars):
        return False
    series = [[row for row in group.pillars if works[row].is_series] for group in (one, two)]
    ours, theirs = series[0] or one.pillars, series[1] or two.pillars
    return not any(kinship.shared_words(a, b) >= _TELLING_WORD for a in ours for b in theirs)


def _joins(works: Sequence[Work], links: Sequence[Link], kinship: Kinship) -> list[tuple[int, int, bool]]:
    """Pairs to join, in order. A binding one holds even between two groups that stand by themselves."""
    ranked = []
    for a, b, kind in links:
        if kind >= Kind.untyped:
            continue
        one, two = works[a], works[b]
        binding = (kind is Kind.sequel and not (one.is_advert or two.is_advert)) or (one.is_series and two.is_series)
        ranked.append((2 + (kind is Kind.sequel), kinship.odds(a, b, True), a, b, binding))
    weak = {(min(a, b), max(a, b)): kind for a, b, kind in links if kind >= Kind.untyped}
    for a, b in {(min(pair), max(pair)) for pair in kinship.namesakes()} | set(weak):
        odds = kinship.odds(a, b, weak.get((a, b)) is Kind.untyped)
        if odds > 0:
            ranked.append((1, odds, a, b, odds > _SURE_ODDS and works[a].is_series and works[b].is_series))
    return [(a, b, binding) for _, _, a, b, binding in sorted(ranked, reverse=True)]
