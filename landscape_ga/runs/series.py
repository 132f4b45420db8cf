"""A run's figures over time, for the charts. The longer the run, the wider their spacing."""

from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array
from landscape_ga.runs.census import HOLDERS, Census, mean_height, spread
from landscape_ga.runs.run import Run
from landscape_ga.runs.stretch import Stretch

MOST_SAMPLES = 400


class Figures(NamedTuple):
    """Each is a number for one moment, or an array for several."""

    step: Array
    evaluations: Array
    best_ever: Array
    best_alive: Array
    mean: Array
    spread: Array
    holders: Array  # by hill first

    @classmethod
    def of(cls, samples: Array) -> "Figures":
        (step, evaluations, best_ever, best_alive), totals = samples[:4], samples[4:]
        mean, holders = mean_height(totals), totals[HOLDERS:]
        return cls(step, evaluations, best_ever, best_alive, mean, spread(totals), holders)


def sample(run: Run, census: Census) -> Array:
    return np.array(
        [run.steps, run.evaluations, run.best.fitness, run.final.fitness, *census.totals]
    )


class Series:
    def __init__(self, first: Array) -> None:
        self._samples = first[:, None]  # a column a moment, every `_stride` steps
        self._stride = 2
        self._latest = first

    def record(self, stretch: Stretch, totals: Array, now: Array) -> None:
        """Within a stretch the best heights stay as they were, until its last step."""
        step, evaluations = self._latest[:2]
        table = np.vstack([np.repeat(self._latest[:4, None], len(stretch.cells), axis=1), totals])
        table[0] = step + np.arange(1, len(stretch.cells) + 1)
        table[1] = evaluations + (stretch.changes > 0).cumsum()
        table[:, -1] = self._latest = now
        self._samples = np.hstack([self._samples, table[:, table[0] % self._stride == 0]])
        while self._samples.shape[1] > MOST_SAMPLES:
            self._samples, self._stride = self._samples[:, ::2], 2 * self._stride

    def figures(self) -> Figures:
        """From the founders to the furthest moment that the run has reached."""
        earlier = self._samples[:, self._samples[0] < self._latest[0]]
        return Figures.of(np.column_stack([earlier, self._latest]))

    def step_at(self, evaluations: float) -> int:
        """The step by which about so many evaluations had been made."""
        figures = self.figures()
        return round(float(np.interp(evaluations, figures.evaluations, figures.step)))
