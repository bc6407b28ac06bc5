"""List entries as arrays."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray


class Status(IntEnum):
    none = 0
    watching = 1
    completed = 2
    on_hold = 3
    dropped = 4
    planned = 5
    not_interested = 6


@dataclass(frozen=True)
class Votes:
    """One element of each array an entry, sorted by user and then title."""

    user_ids: list[str]
    user: NDArray[np.int32]
    """A place in `user_ids`."""
    title: NDArray[np.int32]
    """A row of `Facts.titles`."""
    score: NDArray[np.float32]
    """Out of 10, and 0 where unscored."""
    status: NDArray[np.int8]

    def __len__(self) -> int:
        return len(self.user)

    def where(self, keep: NDArray[np.bool_]) -> "Votes":
        return Votes(self.user_ids, self.user[keep], self.title[keep], self.score[keep], self.status[keep])

    @property
    def seen(self) -> NDArray[np.bool_]:
        """Which entries the user has at least begun."""
        return self.status < Status.planned
