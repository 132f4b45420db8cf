"""A run that can go back: it returns to a checkpoint and takes the same steps again."""

from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Event
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.census import Census, Milestone
from landscape_ga.runs.history import History, Sample
from landscape_ga.runs.run import Run

CHECKPOINT_BYTES = 80_000_000  # beyond this, every other checkpoint goes
BACK_STEPS = 200  # a long replay leaves a checkpoint this far before its goal, for Back


class Checkpoint(NamedTuple):
    step: int
    run: bytes
    census: bytes
    event: Event | None
    milestone: Milestone | None


class Timeline:
    def __init__(self, run: Run, landscape: Landscape, hills: Hills) -> None:
        self.run = run
        self.census = Census(run, hills)
        self.history = History(run, self.census, landscape)
        self.length = 0  # the furthest step that the run has reached
        self.complete = run.stopped is not None  # whether that is its end
        self.event: Event | None = None  # the step that led to the present moment
        self.milestone: Milestone | None = None  # and what was special about it
        self._checkpoints: list[Checkpoint] = []
        self._near: list[Checkpoint] = []
        self._spacing = max(2000, run.algorithm.population)
        self._furthest = self.history.samples[0]
        self._winner = self._decided()

    def step(self) -> bool:
        """Take one step forwards. False if the run has ended."""
        run = self.run
        is_new = run.steps == self.length
        if is_new and run.steps % self._spacing == 0 and not run.stopped:
            self._keep_checkpoint()
        event = run.step()
        if event is None:
            return False
        self.event = event
        self.milestone = self.census.follow(event)
        if is_new:
            self.length += 1
            self.complete = run.stopped is not None
            self.history.record(event, self.milestone)
        return True

    def approach(self, step: int, deadline: float = float("inf")) -> None:
        """Move to a step, or as close as there is time for by `perf_counter()`."""
        run = self.run
        earlier = [each for each in self._checkpoints + self._near if each.step <= step]
        start = max(earlier, key=attrgetter("step"), default=None)
        if start and not start.step <= run.steps <= step:
            self._restore(start)
        while run.steps < step and perf_counter() < deadline and self.step():
            if run.steps == step - BACK_STEPS:
                self._near = [self._checkpoint()]

    def samples(self) -> list[Sample]:
        """For charts: the run as far as it has ever gone."""
        self._note_furthest()
        samples = self.history.samples
        return samples if samples[-1].step == self.length else [*samples, self._furthest]

    def step_at(self, evaluations: float) -> int:
        """The step by which about so many evaluations had been made."""
        steps, counts = zip(
            *((each.step, each.evaluations) for each in self.samples()), strict=True
        )
        return round(float(np.interp(evaluations, counts, steps)))

    def winner(self) -> int | None:
        """The hill that holds most bugs at the end or, until then, the last to hold them all."""
        self._note_furthest()
        return self._winner

    def _note_furthest(self) -> None:
        if self.run.steps == self.length:
            self._furthest = Sample.of(self.run, self.census)
            self._winner = self._decided()

    def _decided(self) -> int | None:
        return self.census.leader if self.run.stopped else self.census.owner

    def _checkpoint(self) -> Checkpoint:
        run = self.run
        return Checkpoint(
            run.steps, run.snapshot(), self.census.snapshot(), self.event, self.milestone
        )

    def _keep_checkpoint(self) -> None:
        self._checkpoints.append(self._checkpoint())
        size = sum(len(each.run) + len(each.census) for each in self._checkpoints)
        if size > CHECKPOINT_BYTES or len(self._checkpoints) > 1000:
            del self._checkpoints[1::2]
            self._spacing *= 2

    def _restore(self, checkpoint: Checkpoint) -> None:
        self._note_furthest()
        self.run.restore(checkpoint.run)
        self.census.restore(checkpoint.census)
        self.event, self.milestone = checkpoint.event, checkpoint.milestone
