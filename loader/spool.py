"""Holds a data set's checked votes on disk, grouped by user, until they are written."""

import hashlib
import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from loader.votes import VoteBatch

_ENTRY = np.dtype([("user", "i4"), ("anime_id", "i4"), ("score", "f4"), ("status", "i1")], align=True)
_USERS_A_FILE = 1024


@dataclass(frozen=True)
class Sample:
    """The `users` whose seeded hash is lowest, so the choice does not depend on the order of rows."""

    users: int
    seed: int = 0

    def lot(self, user: str) -> int:
        return int.from_bytes(hashlib.blake2b(f"{self.seed}:{user}".encode(), digest_size=8).digest())


@dataclass(frozen=True)
class Lists:
    """Some users' whole lists, sorted by user and then title."""

    users: list[str]
    """The N of each `SOURCE:N`."""
    user: NDArray[np.intp]
    """A place in `users`."""
    anime_id: NDArray[np.int32]
    score: NDArray[np.float32]
    status: NDArray[np.int8]
    repeats: int
    """How many entries gave way to a later one for the same title."""


class Spool:
    def __init__(self, folder: Path, sample: Sample | None = None) -> None:
        folder.mkdir()
        self._folder, self._sample = folder, sample
        self._codes: dict[str, int] = {}
        self._labels: list[str] = []
        self._lowest_lots: list[tuple[int, int]] = []
        self._kept = bytearray()
        self.is_renumbered = False
        """Whether users are numbered in the order they appear, in place of their names."""

    @property
    def users_seen(self) -> int:
        return len(self._labels)

    @property
    def users_kept(self) -> int:
        return self._kept.count(1)

    def add(self, batch: VoteBatch, prefix: str, *, named: bool) -> None:
        self.is_renumbered |= named
        keys = [prefix + user for user in batch.users] if prefix else batch.users
        codes = np.fromiter(map(self._codes.get, keys, repeat(-1)), np.int32, len(keys))
        for place in np.flatnonzero(codes < 0).tolist():
            if batch.users[place]:
                codes[place] = (
                    self._codes[keys[place]] if keys[place] in self._codes else self._enrol(keys[place], named)
                )
        entries = np.empty(len(batch.user), _ENTRY)
        entries["user"], entries["anime_id"] = codes.take(batch.user), batch.anime_id
        entries["score"], entries["status"] = batch.score, batch.status
        entries = self._of_kept_users(entries)
        files = entries["user"] // _USERS_A_FILE
        if (files[1:] < files[:-1]).any():
            order = np.argsort(files.astype(np.min_scalar_type(files.max())), kind="stable")
            entries, files = entries.take(order), files[order]
        for part in np.split(entries, np.flatnonzero(files[1:] != files[:-1]) + 1):
            if len(part):
                with (self._folder / f"{part['user'][0] // _USERS_A_FILE:09}").open("ab") as stream:
                    stream.write(part.view(np.uint8).data)

    def __iter__(self) -> Iterator[Lists]:
        for path in sorted(self._folder.iterdir()):
            entries = self._of_kept_users(np.fromfile(path, _ENTRY))
            if not len(entries):
                continue
            keys = entries["user"].astype(np.int64) << 32 | entries["anime_id"]
            order = np.argsort(keys, kind="stable")
            latest = entries.take(order[np.append(np.diff(keys[order]) != 0, True)])
            is_first = np.diff(latest["user"], prepend=-1) != 0
            yield Lists(
                [self._labels[code] for code in latest["user"][is_first].tolist()],
                np.cumsum(is_first) - 1,
                latest["anime_id"],
                latest["score"],
                latest["status"],
                repeats=len(entries) - len(latest),
            )

    def _enrol(self, key: str, named: bool) -> int:
        code = self._codes[key] = len(self._labels)
        self._labels.append(str(code + 1) if named else key)
        self._kept.append(1)
        if self._sample:
            heapq.heappush(self._lowest_lots, (-self._sample.lot(key), code))
            if len(self._lowest_lots) > self._sample.users:
                self._kept[heapq.heappop(self._lowest_lots)[1]] = 0
        return code

    def _of_kept_users(self, entries: NDArray[np.void]) -> NDArray[np.void]:
        return entries.compress(np.frombuffer(self._kept, bool).take(entries["user"])) if self._sample else entries
