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
        self._births = array("i")  # cell, parent, parent; cell, parent, parent; ...
        self._first_id = 1
        self._first_measured = np.full(landscape.points, UNMEASURED, np.intc)  # by which evaluation
        self._discoveries = array("i")  # cells, in that order

    def record(self, log: StepLog, evaluations: int) -> None:
        """Each log once, when the run has just taken it for the first time."""
        cells = log.measured.astype(np.intc)
        rows = np.empty((len(cells), 3), np.intc)
        rows[:, 0], rows[:, 1:] = cells, log.parent_ids
        self._births.frombytes(rows.ravel().view(np.uint8).data)
        while len(self._births) > 3 * MOST_BIRTHS:
            del self._births[: 3 * (MOST_BIRTHS // 4)]
            self._first_id += MOST_BIRTHS // 4

        ids = np.arange(len(cells), dtype=np.intc) + (evaluations - len(cells) + 1)
        np.minimum.at(self._first_measured, cells, ids)
        self._discoveries.frombytes(cells[self._first_measured[cells] == ids].tobytes())

    def birth_of(self, bug_id: int) -> Birth | None:
        """None if it lies too far back to be remembered, or in a future that was dropped."""
        start = 3 * (bug_id - self._first_id)
        if not 0 <= start < len(self._births):
            return None
        cell, *parent_ids = self._births[start : start + 3]
        y, x = divmod(cell, self._columns)
        return Birth((x, y), tuple(filter(None, parent_ids)))

    def parents_of(self, birth: Birth) -> list[Point]:
        """Where they stood, as far as that is remembered."""
        return [each.point for each in map(self.birth_of, birth.parent_ids) if each]

    def matings(self, evaluations: int, most: int) -> Array:
        """Of the latest so many evaluations, a row for each birth: its cell, and its parents'."""
        births = np.frombuffer(self._births, np.intc).reshape(-1, 3)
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
        del self._births[:]
        self._first_id = evaluations + 1

    def forget_after(self, evaluations: int) -> None:
        self._first_id = min(self._first_id, evaluations + 1)
        del self._births[3 * (evaluations + 1 - self._first_id) :]
        del self._discoveries[self.distinct_points(evaluations) :]
        self._first_measured[self._first_measured > evaluations] = UNMEASURED
