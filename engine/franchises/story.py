"""How the titles of one franchise hang together: what the relations state, completed from names, crew and dates."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from engine.franchises.kinship import Kinship
from engine.franchises.links import Kind, Link
from engine.franchises.recaps import is_described_as_recap, is_named_recap
from engine.franchises.works import Work

_SAYS_SEQUEL = re.compile(
    r"\b(second|third|fourth|fifth|final|2nd|3rd|\dth) season\b|\bsequel\b|\bcontinuation\b", re.I
)
_SAYS_REMAKE = re.compile(r"\b(remake|reboot|spin-?off|re-?imagin\w+|new adaptation)\b", re.I)
_FAR_BETTER_KNOWN = 2
_PREVIEW_YEARS = 0.5
_SAME_CREW = 0.3
_YEARS_BETWEEN_SEASONS = 3


class Story:
    """Each mapping goes from a row to the rows that it has in that role."""

    def __init__(self, rows: Iterable[int], works: Sequence[Work], links: Iterable[Link], kinship: Kinship) -> None:
        self.works = works
        self.rows = sorted(rows, key=lambda row: works[row].release_key)
        self.prequels: dict[int, list[int]] = defaultdict(list)
        self.parents: dict[int, list[int]] = defaultdict(list)
        self.alternatives: dict[int, list[int]] = defaultdict(list)
        self.retells: dict[int, list[int]] = {}
        self.spin_offs: set[int] = set()
        self._kinship = kinship
        self._sequels: dict[int, list[int]] = defaultdict(list)
        self._merely_related: set[tuple[int, int]] = set()
        self._stated: set[int] = set()
        for link in links:
            self._add(link)
        self._find_recaps()
        self._series = [row for row in self.rows if works[row].is_series and row not in self.retells]
        for row in self.rows:
            if row in self.retells or len(self.rows) == 1:
                continue
            if not self.parents[row] and all(works[each].released > works[row].released for each in self.prequels[row]):
                self._hang_backstory(row)
            if works[row].is_series:
                self._place_series(row)
            elif self._is_loose(row):
                self._place_single(row)

    def best_known(self, rows: Iterable[int]) -> int:
        return max(rows, key=lambda row: self.works[row].standing)

    def _is_loose(self, row: int) -> bool:
        return not self.prequels[row] and not self.parents[row]

    def _add(self, link: Link) -> None:
        base, other, kind = link
        if kind >= Kind.untyped:
            return
        if kind is Kind.loose:
            self._merely_related |= {(base, other), (other, base)}
            return
        self._stated |= {base, other}
        if kind is Kind.summary:
            self.retells.setdefault(other, []).append(base)
        elif kind is Kind.sequel:
            self.prequels[other].append(base)
            self._sequels[base].append(other)
        elif kind is Kind.alternative:
            self.alternatives[other].append(base)
            self.alternatives[base].append(other)
        elif self._is_self_contained(link):
            self.spin_offs.add(max(base, other, key=lambda row: self.works[row].release_key))
        else:
            self.parents[other].append(base)

    def _is_self_contained(self, link: Link) -> bool:
        parent, child = self.works[link.base], self.works[link.other]
        if child.is_series and not child.is_short:
            outranks = child.fame > parent.fame or child.released < parent.released
            return link.kind is not Kind.side_story or not parent.is_series or outranks
        if child.is_feature and link.kind is Kind.spin_off:
            return self._shared_opening(link.base, link.other) == 0
        return not child.is_advert and child.fame > parent.fame and (child.is_feature or not parent.is_series)

    def _find_recaps(self) -> None:
        works = self.works
        has_company = len(self.rows) > 1
        said = [
            row
            for row in self.rows
            if is_named_recap(works[row]) or (has_company and is_described_as_recap(works[row]))
        ]
        suspects = {*said, *self.retells}
        for row in sorted(suspects):
            stated = self.retells.pop(row, []) or self.parents[row] or self.alternatives[row] or self.prequels[row]
            originals = [
                each for each in stated if each not in suspects and works[each].released <= works[row].released
            ]
            originals = originals or self._nearest_named(row, set(self.rows) - suspects)
            # The form in which most people know a story is a work in its own right.
            if any(not works[row].fame > works[each].fame for each in originals):
                self.retells[row] = sorted(originals, key=lambda each: works[each].release_key)
            elif not originals and is_named_recap(works[row]):
                self.retells[row] = []

    def _place_series(self, row: int) -> None:
        """Find the season that a series follows, when no relation says."""
        work = self.works[row]
        earlier = [each for each in self._series if each not in self.alternatives[row]]
        for previous in self._nearest_named(row, earlier):
            before = self.works[previous]
            if self.prequels[row] or self.parents[row]:
                is_next_season = work.names[0].numbered and work.names[0].words == before.names[0].words
                self.prequels[row] += [previous] if is_next_season and previous not in self.prequels[row] else []
            elif self._continues(row, previous):
                self.prequels[row].append(previous)
            elif work.is_short and not before.is_short and row not in self._stated:
                self.parents[row].append(previous)

    def _place_single(self, row: int) -> None:
        """Find what a film, video or special hangs on or follows, when no relation says."""
        work = self.works[row]
        if self.alternatives[row]:
            versions = [each for each in self.alternatives[row] if each not in self.retells]
            self.parents[row] += [each for each in self._nearest_named(row, versions) if self._overshadows(each, row)]
            return
        if row in self.spin_offs or (row in self._stated and (work.is_feature or not self._series)):
            return
        originals = [each for each in self.rows if each not in self.retells]
        for base in self._nearest_named(row, self._series) or self._nearest_named(row, originals):
            if work.is_feature and not self.works[base].is_series:
                self.prequels[row] += [base] if self._continues(row, base) else []
            elif not self._is_self_contained(Link(base, row, Kind.side_story)):
                self.parents[row].append(base)

    def _hang_backstory(self, row: int) -> None:
        """A prequel that was made later, or a series' pilot, is no place to start: it hangs on that series."""
        work, reached = self.works[row], [row]
        for each in reached:
            reached += [later for later in self._sequels[each] if later not in reached]
            if each != row and each in self._series:
                is_made_later = self.works[each].released < work.released
                is_pilot = not (work.is_series or work.is_feature) and self._overshadows(each, row)
                if is_pilot or (is_made_later and (not work.is_series or self._overshadows(each, row))):
                    self.parents[row].append(each)
                if is_made_later or not work.is_series:
                    return

    def _overshadows(self, one: int, other: int) -> bool:
        return self.works[one].fame > _FAR_BETTER_KNOWN * self.works[other].fame

    def _continues(self, row: int, previous: int) -> bool:
        work, before = self.works[row], self.works[previous]
        crew, studio = self._kinship.shared_crew(row, previous), self._kinship.shared_studio(row, previous)
        if (row, previous) in self._merely_related:
            return False
        if any(name.numbered for name in work.names) and self._shared_opening(row, previous):
            return not (crew < _SAME_CREW and studio == 0)  # Numbered games, such as Persona, share only a name.
        if row in self._stated or _SAYS_REMAKE.search(work.synopsis) or work.is_short != before.is_short:
            return False
        if self._overshadows(row, previous):
            return False
        if _SAYS_SEQUEL.search(work.synopsis) or crew >= 2 * _SAME_CREW:
            return True
        return work.released - before.ended <= _YEARS_BETWEEN_SEASONS and not crew < _SAME_CREW and studio != 0

    def _nearest_named(self, row: int, candidates: Iterable[int]) -> list[int]:
        """Of the candidates out by then, the one whose name is most like a title's, then the latest; or none."""
        work = self.works[row]

        def nearness(each: int) -> tuple[int, bool, bool, bool, tuple[float, bool, int]]:
            other = self.works[each]
            opens = not work.is_series and any(
                name.words == own.words[: len(name.words)] for name in other.names for own in work.names
            )
            is_earlier = other.release_key < work.release_key
            return (
                self._shared_opening(row, each),
                opens,
                is_earlier,
                other.is_short <= work.is_short,
                other.release_key,
            )

        def was_out(other: Work) -> bool:
            is_heralded = other.is_series and not (work.is_series or work.is_feature)
            return other.release_key < work.release_key or (
                is_heralded and other.released < work.released + _PREVIEW_YEARS
            )

        known = [each for each in candidates if was_out(self.works[each]) and not self.works[each].is_advert]
        return [max(known, key=nearness)] if known else []

    def _shared_opening(self, a: int, b: int) -> int:
        return len(self._kinship.shared_opening(a, b))
