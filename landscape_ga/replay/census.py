"""Where the bugs stand, kept up to date as they come and go: no frame counts them afresh."""

import pickle
from enum import Enum

import numpy as np

from landscape_ga.algorithms.births import Born
from landscape_ga.core import Array
from landscape_ga.core.events import Event, Measured, Moved, Turn
from landscape_ga.engine import Run
from landscape_ga.problems.camps import Camps, Side
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay.step_log import StepLog

# Totals over the living bugs. From HOLDERS on, there is one for each hill.
SIZE, HEIGHT, HEIGHT_SQUARED, X, Y, SQUARES, CAMP_A, CAMP_B, HOLDERS = range(9)


class Milestone(Enum):
    """A kind of step that the timeline marks, and that Go can pause at."""

    NEW_BEST = "new best"  # a child is higher than any bug before it
    BEST_LOST = "best lost"  # the last bug at the best height so far is removed
    TAKEOVER = "takeover"  # one hill comes to hold every bug
    CHANGE = "change"  # the user changed a rule
    MOVE = "move"  # the summit moved


def measures_of(totals: Array) -> Array:
    """Rows: the mean height; the root mean square distance from the bugs' centre; the variance of
    their heights; each camp's bugs; and each hill's bugs."""
    mean, squared, x, y, squares = totals[HEIGHT:CAMP_A] / totals[SIZE]
    spread = np.sqrt(np.maximum(squares - x * x - y * y, 0))
    return np.array([mean, spread, np.maximum(squared - mean**2, 0), *totals[CAMP_A:]])


class Census:
    """The number of bugs on each point and each hill, with totals for the charts."""

    def __init__(
        self, landscape: Landscape, hills: Hills, camps: Camps | None, founders: StepLog
    ) -> None:
        self._landscape, self._hills, self._camps = landscape, hills, camps
        self._crowds = np.zeros(landscape.points, np.int32)  # bugs by cell
        self._taken = np.zeros(landscape.points, bool)  # quicker to search, on a large map
        self.totals: Array = np.zeros(HOLDERS + len(hills.all), np.int64)
        self.follow(founders, landscape)
        self.owner = self._sole_holder()  # the last hill to hold every bug

    @property
    def holders(self) -> list[int]:
        """How many bugs each hill has."""
        return list(self.totals[HOLDERS:].tolist())

    @property
    def camps(self) -> list[int]:
        """How many bugs are in camp A, in camp B, and in neither."""
        a, b, size = self.totals[[CAMP_A, CAMP_B, SIZE]].tolist()
        return [a, b, size - a - b]

    def occupied(self) -> tuple[Array, Array, Array]:
        """x, y and number of bugs for each point that has any."""
        cells = np.flatnonzero(self._taken)
        ys = cells // self._landscape.columns
        return cells - ys * self._landscape.columns, ys, self._crowds[cells]

    def follow(self, log: StepLog, ground: Landscape) -> Array:
        """Count a log in, and return the totals after each of its steps, a column each."""
        cells, changes = log.cells, log.changes
        np.add.at(self._crowds, cells, changes.astype(np.int32))
        self._taken[cells] = self._crowds[cells] > 0
        ys, xs = np.divmod(cells, self._landscape.columns)
        heights = ground.heights.ravel()[cells].astype(np.int64)
        ends = np.flatnonzero(log.step_ends)
        starts, steps = np.append(0, ends[:-1] + 1), np.arange(len(ends))
        table = np.zeros((len(self.totals), len(ends)), np.int64)
        terms: dict[int, Array | int] = {
            SIZE: 1,
            HEIGHT: heights,
            HEIGHT_SQUARED: heights**2,
            X: xs,
            Y: ys,
            SQUARES: xs * xs + ys * ys,
        }
        if self._camps:
            sides = self._camps.grid.ravel()[cells]
            terms |= {CAMP_A: sides == Side.A, CAMP_B: sides == Side.B}
        for row, each in terms.items():
            table[row] = np.add.reduceat(changes * each, starts)
        rows = HOLDERS + self._hills.grid.ravel()[cells].astype(int)
        np.add.at(table.ravel(), rows * len(ends) + steps.repeat(ends + 1 - starts), changes)
        table[:, 0] += self.totals
        table.cumsum(axis=1, out=table)
        if isinstance(moved := log.last, Moved) and moved.came:  # all heights are new
            heights = moved.came.fitness.astype(np.int64)
            table[HEIGHT : HEIGHT_SQUARED + 1, -1] = heights.sum(), (heights**2).sum()
        self.totals = table[:, -1].copy()
        return table

    def milestone(self, event: Event, run: Run) -> Milestone | None:
        """What is special about the step that has just been counted in."""
        if isinstance(event, Born | Measured):
            return Milestone.NEW_BEST if event.subject is run.best else None
        if isinstance(event, Moved):
            return Milestone.MOVE
        if isinstance(event, Turn) and not event.measured:
            return None
        if self._sole_holder() not in (None, self.owner):
            self.owner = self._sole_holder()
            return Milestone.TAKEOVER
        if isinstance(event, Turn):
            if event.measured and run.best.id >= event.measured.ids[0]:
                return Milestone.NEW_BEST
            gone = event.went.fitness.max() if event.went else None
        else:
            gone = event.subject.fitness if event.subject else None
        return Milestone.BEST_LOST if run.final.fitness < run.best.fitness == gone else None

    def snapshot(self) -> bytes:
        cells = np.flatnonzero(self._taken).astype(np.int32)
        return pickle.dumps((cells, self._crowds[cells], self.totals, self.owner))

    def restore(self, snapshot: bytes) -> None:
        cells, counts, self.totals, self.owner = pickle.loads(snapshot)
        self._crowds[:] = self._taken[:] = 0
        self._crowds[cells], self._taken[cells] = counts, True

    def _sole_holder(self) -> int | None:
        size = int(self.totals[SIZE])
        return self.holders.index(size) if size > 1 and size in self.holders else None
