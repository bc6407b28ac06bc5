"""What to watch before each title of a franchise and after it, and the franchise's two orders."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.franchises.story import Story

_STRAY_FAME = 0.5


@dataclass(frozen=True)
class Place:
    """A title's properties, as docs/graph.md names them. Other titles are given by id."""

    id: int
    franchise: int
    requires: list[int]
    recap: bool
    retells: list[int]
    next: list[int]
    part: str
    release_order: int
    story_order: int


def places_in(story: Story) -> list[Place]:
    works = story.works
    if len(story.rows) == 1:
        own, recap = works[story.rows[0]].id, bool(story.retells)
        return [Place(own, own, [], recap, [], [], "recap" if recap else "main", 1, 1)]
    gates = {row: _gates(story, row) for row in story.rows}
    requires: dict[int, list[int]] = {}
    for row in _predecessors_first(story.rows, gates.__getitem__):
        requires[row] = _line_of(story, [gate for gate in gates[row] if gate in requires], requires)
    starts = [row for row in story.rows if not requires[row] and row not in story.retells]
    franchise = story.best_known([row for row in starts if not works[row].is_advert] or starts or story.rows)
    told = _predecessors_first(story.rows, lambda row: story.prequels[row] or _hangs_on(story, row))
    story_order = {row: place for place, row in enumerate(told, start=1)}
    continuations = _continuations(story, requires)

    def ids(rows: Iterable[int]) -> list[int]:
        return [works[row].id for row in rows]

    return [
        Place(
            id=works[row].id,
            franchise=works[franchise].id,
            requires=ids(requires[row]),
            recap=row in story.retells,
            retells=ids(story.retells.get(row, [])),
            next=ids(continuations[row]),
            part=_part(story, row),
            release_order=release_order,
            story_order=story_order[row],
        )
        for release_order, row in enumerate(story.rows, start=1)
    ]


def _hangs_on(story: Story, row: int) -> list[int]:
    """What a recap or a side story belongs to, unless it is told before that."""
    return [base for base in story.retells.get(row) or story.parents[row] if row not in story.prequels[base]]


def _gates(story: Story, row: int) -> list[int]:
    """The nearest titles that must be finished first. Those that cannot gate are skipped, and the walk goes on."""
    if row in story.retells:
        return story.retells[row]
    works = story.works
    parents = [each for each in story.parents[row] if works[each].released <= works[row].released]
    parents = [each for each in parents if works[each].is_series] or parents
    if not parents and not works[row].is_series and not story.prequels[row]:
        parents = story.parents[row][:1]  # A pilot is no place to start.
    gates, seen = [], {row}
    waiting = [*_one_version(story, story.prequels[row]), *parents]
    while waiting:
        each = waiting.pop()
        if each in seen:
            continue
        seen.add(each)
        if _can_gate(story, each, row, is_parent=each in parents):
            gates.append(each)
        else:
            waiting += [*_one_version(story, story.prequels[each]), *_hangs_on(story, each)]
    return gates


def _can_gate(story: Story, earlier: int, row: int, is_parent: bool) -> bool:
    before, work = story.works[earlier], story.works[row]
    if earlier in story.retells or before.is_advert or (before.released > work.released and not is_parent):
        return False
    if work.type == "TV" and before.type != "TV" and (before.type == "OVA" or before.is_short):
        return False
    if before.is_series or work.is_series:
        return before.is_series
    if is_parent:
        return True
    if before.fame < _STRAY_FAME * work.fame and not (before.is_feature and before.type == work.type):
        return False
    return before.is_feature or (before.type == work.type and not story.parents[earlier])


def _one_version(story: Story, rows: list[int]) -> list[int]:
    """Leave out each title that is a lesser-known version of another one here."""
    if len(rows) < 2:
        return rows
    originals = [row for row in rows if row not in story.retells]
    return [
        row
        for row in rows
        if row == story.best_known([row, *(each for each in story.alternatives[row] if each in originals)])
    ]


def _line_of(story: Story, gates: list[int], requires: dict[int, list[int]]) -> list[int]:
    """The gates with all that they require, in order. Where several lines lead to a title, the best known is enough."""
    if not gates:
        return []
    lines = [[*requires[gate], gate] for gate in gates]
    start = story.best_known(line[0] for line in lines)
    needed = {row for line in lines if line[0] == start for row in line}
    return sorted(needed, key=lambda row: (len(requires[row]), story.works[row].release_key))


def _continuations(story: Story, requires: dict[int, list[int]]) -> dict[int, list[int]]:
    """A title's sequels, and the sequels that are open once it is finished, in release order."""
    works = story.works
    following: dict[int, list[int]] = {row: [] for row in story.rows}
    for row in story.rows:
        if row in story.retells or works[row].is_advert:
            continue
        before = {each for each in story.prequels[row] if works[each].released <= works[row].released}
        if story.prequels[row] and not (story.parents[row] and not works[row].is_series):
            before.update(requires[row][-1:])
        if works[row].is_feature or works[row].is_series:
            before.update(each for each in story.parents[row] if row in story.prequels[each] and each in requires[row])
        for each in before:
            following[each].append(row)
    return {row: _one_version(story, rows) for row, rows in following.items()}


def _part(story: Story, row: int) -> str:
    if row in story.retells:
        return "recap"
    if story.works[row].is_advert:
        return "extra"
    if story.parents[row] and story.parents[row][0] not in story.alternatives[row]:
        return "side_story"
    if row in story.spin_offs and not story.prequels[row]:
        return "spin_off"
    is_later_version = any(story.works[each].released < story.works[row].released for each in story.alternatives[row])
    return "alternative" if is_later_version and not story.prequels[row] else "main"


def _predecessors_first(rows: list[int], predecessors: Callable[[int], list[int]]) -> list[int]:
    """The rows in their given order, but each after its predecessors. A cycle is broken where it closes."""
    place = {row: number for number, row in enumerate(rows)}
    ordered, entered = [], set()
    stack = [(row, False) for row in reversed(rows)]
    while stack:
        row, is_ready = stack.pop()
        if is_ready:
            ordered.append(row)
        elif row not in entered:
            entered.add(row)
            stack.append((row, True))
            stack += [(each, False) for each in sorted(predecessors(row), key=place.__getitem__, reverse=True)]
    return ordered
