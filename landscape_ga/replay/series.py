"""A run's figures over time, for the charts. The longer the run, the wider their spacing."""

from typing import NamedTuple

import numpy as np

from landscape_ga.core import HOPELESS, Array, Batch, fitness_of
from landscape_ga.engine import Run
from landscape_ga.problems.displays import display_of
from landscape_ga.replay.census import Census, measures_of
from landscape_ga.replay.step_log import StepLog

MOST_SAMPLES = 400
MOST_FOR_SPREAD = 64  # off the map, so many bugs of evenly spaced ranks stand for the rest


class Figures(NamedTuple):
    """Each is a number for one moment, or an array for several."""

    step: Array
    evaluations: Array
    best_ever: Array
    best_alive: Array
    mean: Array
    spread: Array
    variance: Array
    camp_a: Array
    camp_b: Array
    holders: Array  # by hill first

    @classmethod
    def of(cls, samples: Array) -> Figures:
        return cls._make([*samples[:9], samples[9:].astype(int)])


def sample(run: Run, census: Census) -> Array:
    """In true values. An infinite one is left out of a mean, and is NaN by itself."""
    measures, bests = measures_of(census.totals), np.array([run.best_value, run.final_value], float)
    if not display_of(run.problem).terrain:
        measures[:3], bests[np.isinf(bests)] = _measured_afresh(run), np.nan
    return np.concatenate([[run.steps, run.evaluations], bests, measures])


def _measured_afresh(run: Run) -> tuple[float, float, float]:
    """Running totals will not do for values that fall from millions to millionths."""
    bugs = run.search.bugs
    fitness, some = fitness_of(bugs), bugs[:: -(-len(bugs) // MOST_FOR_SPREAD)]
    values = some.values if isinstance(some, Batch) else np.array([bug.genome for bug in some])
    spread = float(np.sqrt(values.var(axis=0).sum()))
    if not len(fitness := fitness[fitness > HOPELESS]):
        return np.nan, spread, np.nan
    return run.problem.value(float(fitness.mean())), spread, float(fitness.var())


def stride_at(step: int) -> int:
    """So many steps lie between two samples."""
    return 2 << (step // (2 * MOST_SAMPLES)).bit_length()


class Series:
    """Samples of a run's `Figures`, evenly spaced by steps."""

    def __init__(self, first: Array) -> None:
        self._samples = first[:, None]  # a column for every so many steps
        self._latest = first

    def record(self, log: StepLog, totals: Array, now: Array) -> None:
        """Within a log the best heights stay as they were, until its last step."""
        stride, before, self._latest = stride_at(int(now[0])), self._latest, now
        steps = before[0] + 1 + np.arange(totals.shape[1])
        tables = [self._samples]
        if len(due := np.flatnonzero(steps[:-1] % stride == 0)):
            evaluations = before[1] + (log.changes > 0).cumsum()[log.step_ends][due]
            bests = np.repeat(before[2:4, None], len(due), axis=1)
            tables.append(np.vstack([steps[due], evaluations, bests, measures_of(totals[:, due])]))
        if len(tables) > 1 or now[0] % stride == 0:
            table = np.column_stack([*tables, now])
            self._samples = table[:, table[0] % stride == 0]

    def forget_after(self, now: Array) -> None:
        self._samples, self._latest = self._samples[:, self._samples[0] <= now[0]], now

    def figures(self) -> Figures:
        """From the founders to the furthest moment that the run has reached."""
        earlier = self._samples[:, self._samples[0] < self._latest[0]]
        return Figures.of(np.column_stack([earlier, self._latest]))
