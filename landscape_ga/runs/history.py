"""Who was born where and of whom, and which points have been measured."""

from array import array
from bisect import bisect
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array, Point
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.run import Run
from landscape_ga.runs.stretch import Stretch

MOST_BIRTHS = 4_000_000  # of 12 bytes each; beyond this the oldest quarter is forgotten
NEVER = 2**31 - 1


class Birth(NamedTuple):
    point: Point
    parent_ids: tuple[int, ...]  # none for a founder


class History:
    def __init__(self, run: Run, landscape: Landscape) -> None:
        self._run, self._columns = run, landscape.columns
        self._births = array("i")  # cell, parent, parent; cell, parent, parent; ...
        self._first_id = 1
        self._first_measured = np.full(landscape.points, NEVER, np.intc)  # by which evaluation
        self._discoveries = array("i")  # cells, in that order

    def record(self, stretch: Stretch) -> None:
        """Each stretch once, when the run has just taken it for the first time."""
        cells = stretch.cells[stretch.changes > 0].astype(np.intc)
        self._births.frombytes(
            np.column_stack([cells, stretch.parent_ids]).astype(np.intc).tobytes()
        )
        while len(self._births) > 3 * MOST_BIRTHS:
            del self._births[: 3 * (MOST_BIRTHS // 4)]
            self._first_id += MOST_BIRTHS // 4

        ids = np.arange(len(cells), dtype=np.intc) + (self._run.evaluations - len(cells) + 1)
        np.minimum.at(self._first_measured, cells, ids)
        self._discoveries.frombytes(cells[self._first_measured[cells] == ids].tobytes())

    def birth_of(self, bug_id: int) -> Birth | None:
        """None if it lies too far back to be remembered."""
        if bug_id < self._first_id:
            return None
        start = 3 * (bug_id - self._first_id)
        cell, *parent_ids = self._births[start : start + 3]
        y, x = divmod(cell, self._columns)
        return Birth((x, y), tuple(filter(None, parent_ids)))

    def was_measured(self, point: Point) -> bool:
        """By the run's present moment, like the two methods below."""
        x, y = point
        return bool(self._first_measured[y * self._columns + x] <= self._run.evaluations)

    def distinct_points(self) -> int:
        return bisect(self._discoveries, self._run.evaluations, key=self._first_measured.item)

    def measured_cells(self) -> Array:
        """In the order of their first measurement."""
        return np.frombuffer(self._discoveries[: self.distinct_points()], np.intc)
