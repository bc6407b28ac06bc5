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
        self._stated: set[int] = set()
        for link in links:
            self._add(link)
        self._find_recaps()
        for row in self.rows:
            if row not in self.retells and not self.prequels[row] and not self.parents[row]:
                self._infer_place(row)

    def best_known(self, rows: Iterable[int]) -> int:
        return max(rows, key=lambda row: self.works[row].standing)

    def _add(self, link: Link) -> None:
        base, other, kind = link
        if kind >= Kind.untyped:
            return
        self._stated |= {base, other}
        if kind is Kind.summary:
            self.retells.setdefault(other, []).append(base)
        elif kind is Kind.sequel:
            self.prequels[other].append(base)
        elif kind is Kind.alternative:
            self.alternatives[other].append(base)
            self.alternatives[base].append(other)
        elif self._is_self_contained(link):
            self.spin_offs.add(other)
        else:
            self.parents[other].append(base)

    def _is_self_contained(self, link: Link) -> bool:
        parent, child = self.works[link.base], self.works[link.other]
        if child.is_series and not child.is_short:
            return link.kind is not Kind.side_story or not parent.is_series or child.fame > parent.fame
        if child.is_feature and link.kind is Kind.spin_off:
            return self._shared_opening(link.base, link.other) == 0
        return not child.is_advert and child.fame > parent.fame and (child.is_feature or not parent.is_series)

    def _find_recaps(self) -> None:
        works = self.works
        said = [row for row in self.rows if is_named_recap(works[row]) or is_described_as_recap(works[row])]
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

    def _infer_place(self, row: int) -> None:
        """Find what a title follows or hangs on, when no relation says."""
        work = self.works[row]
        originals = [each for each in self.rows if each not in self.retells]
        if work.is_series:
            earlier = [each for each in originals if self.works[each].is_series and each not in self.alternatives[row]]
            for previous in self._nearest_named(row, earlier):
                if self._continues(row, previous):
                    self.prequels[row].append(previous)
                elif work.is_short and not self.works[previous].is_short and row not in self._stated:
                    self.parents[row].append(previous)
        elif row not in self.spin_offs and not (self.alternatives[row] and work.is_feature):
            series = [each for each in originals if self.works[each].is_series]
            sequels = [
                each for each in series if row in self.prequels[each] and self.works[each].released < work.released
            ]
            if row in self._stated and not sequels and (work.is_feature or not series):
                return
            for base in sequels or self._nearest_named(row, series) or self._nearest_named(row, originals):
                if work.is_feature and not self.works[base].is_series:
                    self.prequels[row] += [base] if self._continues(row, base) else []
                elif not self._is_self_contained(Link(base, row, Kind.side_story)):
                    self.parents[row].append(base)

    def _continues(self, row: int, previous: int) -> bool:
        work, before = self.works[row], self.works[previous]
        if any(name.numbered for name in work.names) and self._shared_opening(row, previous):
            return True
        if row in self._stated or _SAYS_REMAKE.search(work.synopsis) or work.is_short != before.is_short:
            return False
        if _SAYS_SEQUEL.search(work.synopsis):
            return True
        soon = work.released - before.ended <= _YEARS_BETWEEN_SEASONS
        crew = self._kinship.shared_crew(row, previous)
        return crew >= 2 * _SAME_CREW or (
            soon and not crew < _SAME_CREW and self._kinship.shared_studio(row, previous) != 0
        )

    def _nearest_named(self, row: int, candidates: Iterable[int]) -> list[int]:
        """Of the candidates released before a title, the one whose name is most like it, then the latest; or none."""
        work = self.works[row]

        def nearness(each: int) -> tuple[int, bool, bool, tuple[float, bool, int]]:
            other = self.works[each]
            whole = any(name.words == own.words[: len(name.words)] for name in other.names for own in work.names)
            whole &= not work.is_series
            return self._shared_opening(row, each), other.is_short <= work.is_short, whole, other.release_key

        earlier = [
            each
            for each in candidates
            if self.works[each].release_key < work.release_key and not self.works[each].is_advert
        ]
        return [max(earlier, key=nearness)] if earlier else []

    def _shared_opening(self, a: int, b: int) -> int:
        return len(self._kinship.shared_opening(a, b))
