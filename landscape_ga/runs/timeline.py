"""A run that can go back: it returns to a checkpoint and takes the same steps again."""

from math import inf
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

from landscape_ga.core import Event
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.census import Census, Milestone
from landscape_ga.runs.history import History
from landscape_ga.runs.run import Run
from landscape_ga.runs.series import Figures, Series, sample
from landscape_ga.runs.stretch import founding, take_steps

CHECKPOINT_BYTES = 80_000_000  # beyond this, every other checkpoint goes
MOST_MARKS = 10_000
LONGEST_STRETCH = 20_000
BACK_STEPS = 200  # a long replay leaves a checkpoint this far before its goal, for Back


class Mark(NamedTuple):
    step: int
    evaluations: int
    milestone: Milestone


class Checkpoint(NamedTuple):
    step: int
    run: bytes
    census: bytes
    event: Event | None
    milestone: Milestone | None


class Timeline:
    def __init__(self, run: Run, landscape: Landscape, hills: Hills) -> None:
        founders = founding(run, landscape.columns)
        self.run = run
        self._hills = hills

        # The present moment
        self.census = Census(landscape, hills, founders)
        self.event: Event | None = None  # the step that led to it
        self.milestone: Milestone | None = None  # and what was special about that

        # The run as far as it has ever gone
        self.length = 0
        self.complete = False  # whether that is to its end
        self.winner: int | None = None  # the hill with most bugs then, or the last to hold all
        self.marks: list[Mark] = []
        self.series = Series(sample(run, self.census))
        self.history = History(run, landscape)
        self.history.record(founders)
        self._note_furthest()

        self._checkpoints: list[Checkpoint] = []
        self._near: list[Checkpoint] = []
        self._spacing = max(4000, run.algorithm.population)

    def now(self) -> Figures:
        return Figures.of(sample(self.run, self.census))

    def advance(self, most: int, deadline: float = inf) -> None:
        """Take up to so many steps: fewer at a milestone, or when `perf_counter()` is too late."""
        run = self.run
        if run.stopped:
            return
        is_new = run.steps == self.length
        if is_new and run.steps % self._spacing == 0:
            self._keep_checkpoint()
        room = self._spacing - run.steps % self._spacing if is_new else self.length - run.steps
        most = min(most, room, LONGEST_STRETCH)
        stretch = take_steps(run, most, deadline, self._hills, self.census.holders)
        assert stretch.last
        totals = self.census.follow(stretch)
        self.event, self.milestone = stretch.last, self.census.milestone(stretch.last, run)
        if is_new:
            self.history.record(stretch)
            self.series.record(stretch, totals, sample(run, self.census))
            self._note_furthest()

    def approach(self, step: int, deadline: float = inf) -> None:
        """Move to a step, or as close to it as there is time for."""
        run = self.run
        earlier = [each for each in self._checkpoints + self._near if each.step <= step]
        start = max(earlier, key=attrgetter("step"), default=None)
        if start and not start.step <= run.steps <= step:
            self._restore(start)
            if perf_counter() > deadline:
                return
        near = step - BACK_STEPS
        while run.steps < step and not run.stopped:
            self.advance((near if run.steps < near else step) - run.steps, deadline)
            if run.steps == near:
                self._near = [self._checkpoint()]
            if perf_counter() > deadline:
                return

    def _note_furthest(self) -> None:
        run = self.run
        self.length, self.complete = run.steps, run.stopped is not None
        self.winner = self.census.leader if run.stopped else self.census.owner
        if self.milestone:
            if len(self.marks) >= MOST_MARKS:
                del self.marks[1::2]
            self.marks.append(Mark(run.steps, run.evaluations, self.milestone))

    def _checkpoint(self) -> Checkpoint:
        run, census = self.run, self.census
        return Checkpoint(run.steps, run.snapshot(), census.snapshot(), self.event, self.milestone)

    def _keep_checkpoint(self) -> None:
        self._checkpoints.append(self._checkpoint())
        if sum(len(each.run) + len(each.census) for each in self._checkpoints) > CHECKPOINT_BYTES:
            del self._checkpoints[1::2]
            self._spacing *= 2

    def _restore(self, checkpoint: Checkpoint) -> None:
        self.run.restore(checkpoint.run)
        self.census.restore(checkpoint.census)
        self.event, self.milestone = checkpoint.event, checkpoint.milestone
