"""What the franchise rules need to know about a title."""

import math
import re
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from engine.franchises.stems import Name, parse_name

_ADVERT_TYPES = ("Music", "PV", "CM")
_ADVERT_NAME = re.compile(r"\b(CMs?|PVs?)\b")
_SERIES_EPISODES = 6
_SHORT_EPISODE_MINUTES = 10
_FEATURE_MINUTES = 40
_LONG_SPECIAL_MINUTES = 70
_EPISODES_A_YEAR = 52


@dataclass(frozen=True)
class Work:
    """Unknown numbers are NaN, so a comparison with one is false."""

    id: int
    title: str
    names: tuple[Name, ...]
    type: str
    episodes: float
    minutes: float
    released: float
    """In years, and infinite when unknown: a title without a date is taken as yet to come."""
    fame: float
    synopsis: str
    adult: bool

    @cached_property
    def is_advert(self) -> bool:
        return self.type in _ADVERT_TYPES or (self.type != "TV" and _ADVERT_NAME.search(self.title) is not None)

    @cached_property
    def is_short(self) -> bool:
        return self.minutes < _SHORT_EPISODE_MINUTES

    @cached_property
    def is_series(self) -> bool:
        """Television, or a run of the same size on the web or on video."""
        if self.type == "TV":
            return True
        if self.type == "OVA":
            return self.episodes >= _SERIES_EPISODES and self.minutes >= 2 * _SHORT_EPISODE_MINUTES
        if self.type == "ONA":
            return not (self.episodes < _SERIES_EPISODES or self.episodes * self.minutes < _LONG_SPECIAL_MINUTES)
        return not self.type and not self.episodes < _SERIES_EPISODES

    @cached_property
    def is_feature(self) -> bool:
        """A film, or a video or special as long as one."""
        if self.type == "Movie":
            return not self.minutes < _FEATURE_MINUTES
        is_long = self.episodes * self.minutes >= _LONG_SPECIAL_MINUTES
        return is_long and not (self.is_series or self.is_short or self.is_advert)

    @cached_property
    def ended(self) -> float:
        return self.released + (self.episodes / _EPISODES_A_YEAR if self.episodes > 0 else 0)

    @cached_property
    def release_key(self) -> tuple[float, bool, int]:
        return self.released, not self.is_series, self.id

    @cached_property
    def standing(self) -> tuple[float, bool, float, int]:
        """Sorts the best known last; where fame is unknown, the earliest series."""
        return self.fame if self.fame > 0 else 0, self.is_series, -self.released, -self.id


def works_of(titles: pd.DataFrame) -> list[Work]:
    """A work for each row of `Facts.titles`."""
    dates = titles["start_date"].dt
    released = (dates.year + (dates.day_of_year - 1) / 366).fillna(titles["year"] + 0.5).fillna(math.inf)
    columns = [
        titles["id"],
        *(titles[column].fillna("") for column in ("title", "title_english", "type", "synopsis")),
        titles["episodes"].where(titles["episodes"] > 0),
        titles["duration_minutes"],
        released,
        titles["members"].fillna(titles["scored_by"]),
        titles["adult"],
    ]
    return [
        Work(id_, title, _names(title, english), kind, episodes, minutes, year, fame, synopsis, bool(adult))
        for id_, title, english, kind, synopsis, episodes, minutes, year, fame, adult in zip(
            *(column.tolist() for column in columns), strict=True
        )
    ]


def _names(title: str, english: str) -> tuple[Name, ...]:
    return (parse_name(title), parse_name(english)) if english and english != title else (parse_name(title),)
