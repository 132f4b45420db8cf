"""A run's figures over time, for the charts. The longer the run, the wider their spacing."""

from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array
from landscape_ga.runs.census import HOLDERS, Census, mean_height, spread, variance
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
    variance: Array
    holders: Array  # by hill first

    @classmethod
    def of(cls, samples: Array) -> "Figures":
        (step, evaluations, best_ever, best_alive), totals = samples[:4], samples[4:]
        mean, holders = mean_height(totals), totals[HOLDERS:]
        measures = mean, spread(totals), variance(totals)
        return cls(step, evaluations, best_ever, best_alive, *measures, holders)


def sample(run: Run, census: Census) -> Array:
    heights = run.best.fitness, run.final.fitness
    return np.array([run.steps, run.evaluations, *heights, *census.totals])


class Series:
    def __init__(self, first: Array) -> None:
        self._samples = first[:, None]  # a column for every so many steps
        self._latest = first

    def record(self, stretch: Stretch, totals: Array, now: Array) -> None:
        """Within a stretch the best heights stay as they were, until its last step."""
        table = np.vstack([np.repeat(self._latest[:4, None], len(stretch.cells), axis=1), totals])
        table[0] += stretch.step_ends.cumsum()
        table[1] += (stretch.changes > 0).cumsum()
        table[:, -1] = self._latest = now
        stride = 2 << (int(now[0]) // (2 * MOST_SAMPLES)).bit_length()
        table = np.hstack([self._samples, table[:, stretch.step_ends & (table[0] % stride == 0)]])
        self._samples = table[:, table[0] % stride == 0]

    def forget_after(self, now: Array) -> None:
        self._samples, self._latest = self._samples[:, self._samples[0] <= now[0]], now

    def figures(self) -> Figures:
        """From the founders to the furthest moment that the run has reached."""
        earlier = self._samples[:, self._samples[0] < self._latest[0]]
        return Figures.of(np.column_stack([earlier, self._latest]))
