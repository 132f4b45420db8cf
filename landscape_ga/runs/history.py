"""What is remembered of a run's past, in bounded memory: chart samples, marks and births."""

from array import array
from bisect import bisect
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array, Born, Event, Point
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.census import Census, Milestone, positions
from landscape_ga.runs.run import Run

MOST_SAMPLES = 600
MOST_MARKS = 10_000
MOST_BIRTHS = 4_000_000  # of 12 bytes each
NEVER = 2**31 - 1


class Sample(NamedTuple):
    step: int
    evaluations: int
    best_ever: float
    best_alive: float
    mean: float
    spread: float
    holders: tuple[int, ...]

    @classmethod
    def of(cls, run: Run, census: Census) -> "Sample":
        heights = run.best.fitness, run.final.fitness, census.mean_height
        return cls(run.steps, run.evaluations, *heights, census.spread, tuple(census.holders))


class Mark(NamedTuple):
    step: int
    evaluations: int
    milestone: Milestone


class Birth(NamedTuple):
    point: Point
    parent_ids: tuple[int, ...]  # none for a founder


class History:
    """Each step is recorded once, the first time that the run takes it."""

    def __init__(self, run: Run, census: Census, landscape: Landscape) -> None:
        self._run, self._census, self._columns = run, census, landscape.columns
        self.samples = [Sample.of(run, census)]
        self.marks: list[Mark] = []
        self._stride = 2

        bugs = run.search.bugs
        xs, ys = positions(bugs)
        births = np.zeros((len(bugs), 3), np.intc)
        ids = np.fromiter(map(attrgetter("id"), bugs), np.intc)
        births[ids - 1, 0] = ys * self._columns + xs
        self._births = array("i", births.tobytes())  # cell, parent, parent; cell, parent, ...
        self._first_id = 1

        cells, earliest = np.unique(births[:, 0], return_index=True)
        self._first_measured = np.full(landscape.points, NEVER, np.intc).data
        np.asarray(self._first_measured)[cells] = earliest + 1
        self._discoveries = array("i", cells[np.argsort(earliest)].tobytes())

    def record(self, event: Event, milestone: Milestone | None) -> None:
        run = self._run
        if isinstance(event, Born):
            x, y = event.child.genome
            cell = y * self._columns + x
            mother, father = event.parents
            self._births.fromlist([cell, mother.id, father.id])
            if self._first_measured[cell] == NEVER:
                self._first_measured[cell] = run.evaluations
                self._discoveries.append(cell)
            if run.evaluations - self._first_id >= MOST_BIRTHS:
                del self._births[: 3 * (MOST_BIRTHS // 4)]
                self._first_id += MOST_BIRTHS // 4
        if milestone:
            if len(self.marks) >= MOST_MARKS:
                del self.marks[1::2]
            self.marks.append(Mark(run.steps, run.evaluations, milestone))
        if run.steps % self._stride == 0:
            self.samples.append(Sample.of(run, self._census))
            if len(self.samples) > MOST_SAMPLES:
                del self.samples[1::2]
                self._stride *= 2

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
        return self._first_measured[y * self._columns + x] <= self._run.evaluations

    def distinct_points(self) -> int:
        return bisect(
            self._discoveries, self._run.evaluations, key=self._first_measured.__getitem__
        )

    def measured_cells(self) -> Array:
        """In the order of their first measurement."""
        return np.frombuffer(self._discoveries[: self.distinct_points()], np.intc)
