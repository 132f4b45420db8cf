"""Who was born where and of whom, and which points have been measured."""

from array import array
from bisect import bisect
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array, Point
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay.step_log import StepLog

MOST_BIRTHS = 4_000_000  # of 12 bytes each; beyond this the oldest quarter is forgotten
UNMEASURED = 2**31 - 1


class Birth(NamedTuple):
    point: Point
    parent_ids: tuple[int, ...]  # none for a founder or a guess


class History:
    """The place and the parents of each bug, by id."""

    def __init__(self, landscape: Landscape) -> None:
        self._columns = landscape.columns
        self._room = self._births = np.empty((0, 3), np.intc)  # rows of cell, parent, parent
        self._first_id = 1
        self._first_measured = np.full(landscape.points, UNMEASURED, np.intc)  # by which evaluation
        self._discoveries = array("i")  # cells, in that order

    def record(self, log: StepLog, evaluations: int) -> None:
        """Each log once, when the run has just taken it for the first time."""
        cells = log.measured.astype(np.intc)
        rows = self._added(len(cells))
        rows[:, 0], rows[:, 1:] = cells, log.parent_ids
        while len(self._births) > MOST_BIRTHS:
            kept = self._births[MOST_BIRTHS // 4 :]
            self._births = self._room[: len(kept)]
            self._births.ravel()[:] = kept.ravel()  # flat, numpy shifts them without a copy
            self._first_id += MOST_BIRTHS // 4

        ids = np.arange(len(cells), dtype=np.intc) + (evaluations - len(cells) + 1)
        np.minimum.at(self._first_measured, cells, ids)
        self._discoveries.frombytes(cells[self._first_measured[cells] == ids].tobytes())

    def _added(self, count: int) -> Array:
        """So many more rows. Moving many would stall the window, so they get ample room."""
        before, needed = len(self._births), len(self._births) + count
        if needed > len(self._room):
            size = 2 * needed if needed < MOST_BIRTHS // 20 else needed + MOST_BIRTHS
            self._room = np.empty((size, 3), np.intc)  # which takes memory only once it is written
            self._room[:before] = self._births
        self._births = self._room[:needed]
        return self._births[before:]

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_room": self._births}

    def birth_of(self, bug_id: int) -> Birth | None:
        """None if it lies too far back to be remembered, or in a future that was dropped."""
        if not 0 <= (row := bug_id - self._first_id) < len(self._births):
            return None
        cell, *parent_ids = self._births[row].tolist()
        y, x = divmod(cell, self._columns)
        return Birth((x, y), tuple(filter(None, parent_ids)))

    def parents_of(self, birth: Birth) -> list[Point]:
        """Where they stood, as far as that is remembered."""
        return [each.point for each in map(self.birth_of, birth.parent_ids) if each]

    def matings(self, evaluations: int, most: int) -> Array:
        """Of the latest so many evaluations, a row for each birth: its cell, and its parents'."""
        births = self._births
        known = max(evaluations + 1 - self._first_id, 0)
        latest = births[max(known - most, 0) : known]
        latest = latest[(latest[:, 1:] >= self._first_id).all(axis=1)]
        return np.column_stack([latest[:, 0], births[latest[:, 1:] - self._first_id, 0]])

    def was_measured(self, point: Point, evaluations: int) -> bool:
        x, y = point
        return bool(self._first_measured[y * self._columns + x] <= evaluations)

    def first_measured(self) -> Array:
        """[y, x]: by which evaluation."""
        return self._first_measured.reshape(-1, self._columns)

    def distinct_points(self, evaluations: int) -> int:
        return bisect(self._discoveries, evaluations, key=self._first_measured.item)

    def measured_cells(self, evaluations: int) -> Array:
        """The cells measured by then, in the order of their first measurement."""
        return np.frombuffer(self._discoveries[: self.distinct_points(evaluations)], np.intc)

    def forget_births(self, evaluations: int) -> None:
        self._births = self._room[:0]
        self._first_id = evaluations + 1

    def forget_after(self, evaluations: int) -> None:
        self._first_id = min(self._first_id, evaluations + 1)
        self._births = self._births[: evaluations + 1 - self._first_id]
        del self._discoveries[self.distinct_points(evaluations) :]
        self._first_measured[self._first_measured > evaluations] = UNMEASURED
