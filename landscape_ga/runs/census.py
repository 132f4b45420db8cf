"""Where the bugs stand, kept up to date event by event: no frame has to count them afresh."""

import pickle
from enum import Enum
from itertools import chain
from math import sqrt
from operator import attrgetter

import numpy as np

from landscape_ga.core import Array, Born, Bug, Event
from landscape_ga.problems.hills import Hills
from landscape_ga.runs.run import Run


class Milestone(Enum):
    NEW_BEST = "new best"  # a child is higher than any bug before it
    BEST_LOST = "best lost"  # the last bug at the best height so far is removed
    TAKEOVER = "takeover"  # one hill comes to hold every bug


def positions(bugs: list[Bug]) -> tuple[Array, Array]:
    genes = np.fromiter(chain.from_iterable(map(attrgetter("genome"), bugs)), np.int64)
    return genes[0::2], genes[1::2]


class Census:
    def __init__(self, run: Run, hills: Hills) -> None:
        self._run = run
        self._columns = hills.grid.shape[1]
        self._hill_of_cell = hills.grid.ravel().data

        bugs = run.search.bugs
        xs, ys = positions(bugs)
        cells, counts = np.unique(ys * self._columns + xs, return_counts=True)
        # A cell is a point's number in reading order: y * columns + x.
        self.crowds: dict[int, int] = dict(zip(cells.tolist(), counts.tolist(), strict=True))
        self.holders: list[int] = np.bincount(hills.grid[ys, xs], minlength=len(hills.all)).tolist()
        self.owner = self.leader if max(self.holders) == len(bugs) else None  # last to hold all
        self.sum_heights: float = sum(map(attrgetter("fitness"), bugs))
        self.sum_x, self.sum_y = int(xs.sum()), int(ys.sum())
        self.sum_squares = int((xs * xs + ys * ys).sum())

    def follow(self, event: Event) -> Milestone | None:
        run = self._run
        if isinstance(event, Born):
            self._count(event.child, +1)
            return Milestone.NEW_BEST if event.child is run.best else None
        self._count(event.bug, -1)
        bugs = run.search.bugs
        if len(bugs) in self.holders and self.owner != (hill := self.holders.index(len(bugs))):
            self.owner = hill
            return Milestone.TAKEOVER
        if event.rank > len(bugs) and bugs[-1].fitness < event.bug.fitness == run.best.fitness:
            return Milestone.BEST_LOST
        return None

    def _count(self, bug: Bug, change: int) -> None:
        x, y = bug.genome
        cell = y * self._columns + x
        if crowd := self.crowds.get(cell, 0) + change:
            self.crowds[cell] = crowd
        else:
            del self.crowds[cell]
        self.holders[self._hill_of_cell[cell]] += change
        self.sum_heights += change * bug.fitness
        self.sum_x += change * x
        self.sum_y += change * y
        self.sum_squares += change * (x * x + y * y)

    @property
    def leader(self) -> int:
        """The hill with the most bugs; of two with equally many, the higher."""
        return self.holders.index(max(self.holders))

    @property
    def mean_height(self) -> float:
        return self.sum_heights / len(self._run.search.bugs)

    @property
    def spread(self) -> float:
        """The root mean square of the bugs' distances from their centre."""
        size = len(self._run.search.bugs)
        return sqrt(size * self.sum_squares - self.sum_x**2 - self.sum_y**2) / size

    def occupied(self) -> tuple[Array, Array, Array]:
        """x, y and number of bugs for each point that has any."""
        ys, xs = np.divmod(np.fromiter(self.crowds, np.int32, len(self.crowds)), self._columns)
        return xs, ys, np.fromiter(self.crowds.values(), np.int32, len(self.crowds))

    def snapshot(self) -> bytes:
        return pickle.dumps({name: value for name, value in vars(self).items() if name[0] != "_"})

    def restore(self, snapshot: bytes) -> None:
        for name, value in pickle.loads(snapshot).items():
            setattr(self, name, value)
