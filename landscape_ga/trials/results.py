"""The finished trials of a plan, and what they add up to."""

from dataclasses import dataclass
from itertools import combinations
from math import nan
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.core import Array
from landscape_ga.engine import WINNERS
from landscape_ga.trials import statistics
from landscape_ga.trials.plan import Plan
from landscape_ga.trials.statistics import Estimate
from landscape_ga.trials.trial import ROW_TYPE, Outcome, Row
lazy from landscape_ga.trials.report import results_html
lazy from landscape_ga.trials.table import run_columns, run_rows

CHECKS = np.unique(np.round(2 ** (np.arange(241) / 8)).astype(int))  # evaluations, 9% apart
LARGEST = 1e30  # in a curve, it stands for all beyond
MEASURES = "success", "final", "best"
UNKNOWN = Estimate(nan, nan, nan)
MOST_CURVES = 1000  # the first so many trials stand for the rest


@dataclass(frozen=True)
class Summary:
    """The figures of one configuration over all finished trials."""

    label: str
    trials: int
    success: Estimate  # the share of runs that found the optimum; NaN if that is not known
    final: Estimate  # the mean height of the best bug alive at the end, as a share of the summit's;
    # on any other problem, the mean true value
    best: Estimate  # the same for the best bug ever
    mean_final: float  # as true values
    mean_best: float
    median_evaluations: float
    trials_for_95: int | None
    wins: dict[str, int]  # by the hill's letter, or `both`; none on fresh maps


class Verdicts(NamedTuple):
    """For each measure: +1 if the first is better, -1 if the second, 0 if there is no telling."""

    first: int
    second: int
    success: int
    final: int
    best: int


class Comparison(Verdicts):
    """The verdicts on two configurations and, by measure, the figures behind them."""

    difference: dict[str, Estimate]  # the first's mean minus the second's, as in a `Summary`
    p_value: dict[str, float]

    @property
    def alike(self) -> bool:
        return not (self.success or self.final or self.best)


class Results:
    """A row for each finished run of a plan, and the statistics on them."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        count = len(plan.configurations)
        self._rows = np.zeros((count, plan.trials), ROW_TYPE)
        self._finished = np.zeros(plan.trials, bool)
        self._curves = np.zeros((count, min(plan.trials, MOST_CURVES), len(CHECKS)), np.float32)
        self.notes: list[dict[int, Any]] = [{} for _ in range(count)]  # the watch's, by trial

    def __repr__(self) -> str:
        text = "{0.label}: success {0.success.value:.1%}"
        text = text if self._knows_optimum else "{0.label}: mean best {0.mean_best:.4g}"
        rates = map(text.format, self.summaries())
        return f"<{'; '.join([f'{len(self.finished)} of {self.plan.trials} trials', *rates])}>"

    def _repr_html_(self) -> str:
        return results_html(self)

    @property
    def finished(self) -> Array:
        """The numbers of the finished trials, from 0."""
        return np.flatnonzero(self._finished)

    @property
    def _knows_optimum(self) -> bool:
        return not self.plan.problem or self.plan.problem.optimum is not None

    @property
    def complete(self) -> bool:
        return bool(self._finished.all())

    def add(self, trial: int, outcomes: list[Outcome]) -> None:
        for index, (row, records, notes) in enumerate(outcomes):
            self._rows[index, trial] = row
            if trial < MOST_CURVES:
                when, fitness = np.array(records).T
                best = self.plan.sign * fitness[np.searchsorted(when, CHECKS, "right") - 1]
                self._curves[index, trial] = self._scored(best, row.optimum).clip(-LARGEST, LARGEST)
            if notes is not None:
                self.notes[index][trial] = notes
        self._finished[trial] = True

    def saved(self, index: int, trial: int) -> tuple[Row, list[tuple[int, float]]]:
        """A run's row, and each place in `CHECKS` at which its curve takes a new value."""
        curve = self._curves[index, trial] if trial < MOST_CURVES else np.zeros(0)
        places = np.flatnonzero(np.diff(curve, prepend=np.nan))
        steps = [(int(place), float(str(curve[place]))) for place in places]
        return Row(*self._rows[index, trial].item()), steps

    def restore(self, index: int, trial: int, row: Row, steps: list[tuple[int, float]]) -> None:
        """The reverse of `saved`."""
        self._rows[index, trial], self._finished[trial] = row, True
        for place, value in steps if trial < MOST_CURVES else ():
            self._curves[index, trial, place:] = value

    def rows(self, index: int) -> Array:
        """A configuration's finished runs, as a record array with the fields of `Row`."""
        return self._rows[index].take(self.finished).view(np.recarray)

    def table(self) -> list[dict[str, Any]]:
        """A row for each finished run, as `pandas.DataFrame` takes them."""
        columns = run_columns(self.plan)
        return [dict(zip(columns, row, strict=True)) for row in run_rows(self)]

    def summaries(self) -> list[Summary]:
        """One for each configuration; none before a trial has finished."""
        count = len(self.plan.configurations) if self._finished.any() else 0
        return [self._summary(index) for index in range(count)]

    def comparisons(self, subject: int | None = None) -> list[Comparison]:
        """Each search with each other; a baseline with its partner, and its partner's others."""
        partners = [each.partner for each in self.plan.configurations]
        pairs = list(combinations(range(len(partners)), 2))
        searches = [(a, b) for a, b in pairs if partners[a] is partners[b] is None]
        paired = [(each, index) for index, each in enumerate(partners) if each is not None]
        baselines = [(a, b) for a, b in pairs if partners[a] == partners[b] is not None]
        pairs = searches + paired + baselines
        if subject is not None:
            pairs = [(subject, a + b - subject) for a, b in pairs if subject in (a, b)]
        # Halved and finite, so that any two have a difference.
        scores = [np.nan_to_num(self._scores(self.rows(each))) / 2 for each in range(len(partners))]
        return [self._compared(a, b, scores[a] - scores[b]) for a, b in pairs]

    def _compared(self, first: int, second: int, halves: Array) -> Comparison:
        gains = list(halves * [[1], [self.plan.sign], [self.plan.sign]])
        if not self.plan.on_landscapes:  # values can differ a millionfold from run to run
            gains = list(map(statistics.signed_ranks, gains))
        comparison = Comparison(first, second, *map(statistics.lean, gains))
        limit = 1 if self.plan.on_landscapes else np.inf
        with np.errstate(over="ignore", invalid="ignore"):
            comparison.difference = {
                measure: statistics.mean(2 * each, -most, most) if len(each) else UNKNOWN
                for measure, each, most in zip(MEASURES, halves, (1, limit, limit), strict=True)
            }
        comparison.p_value = dict(zip(MEASURES, map(statistics.p_value, gains), strict=True))
        if not self._knows_optimum:
            comparison.difference["success"], comparison.p_value["success"] = UNKNOWN, nan
        return comparison

    def curve(self, index: int) -> tuple[Array, Array]:
        """Evaluations, and by then the quartiles of the best, as `Summary.best` gives it."""
        checks = self._checks(index)
        curves = np.sort(self._curves[index, self._finished[:MOST_CURVES], : len(checks)], axis=0)
        return checks, curves[np.ceil(len(curves) * np.array([0.25, 0.5, 0.75])).astype(int) - 1]

    def success_curve(self, index: int) -> tuple[Array, Array]:
        """Evaluations, and the share of runs that had found a summit by then."""
        checks, found_at = self._checks(index), self._rows[index]["found_at"]
        found = np.searchsorted(np.sort(found_at[found_at > 0]), checks, "right")
        return checks, found / max(len(self.finished), 1)

    def _checks(self, index: int) -> Array:
        longest = self._rows[index]["evaluations"].max(initial=1)  # unfinished runs have 0
        return CHECKS[: np.searchsorted(CHECKS, longest) + 1]

    def _summary(self, index: int) -> Summary:
        rows = self.rows(index)
        found, final, best = self._scores(rows)
        limits = (0, 1) if self.plan.on_landscapes else self._limits(min(final.min(), best.min()))
        success = statistics.share(int(found.sum()), len(rows))
        wins = np.bincount(rows["hill"][rows["hill"] >= 0]).tolist()
        return Summary(
            self.plan.label_of(index),
            len(rows),
            success if self._knows_optimum else UNKNOWN,
            statistics.mean(final, *limits),
            statistics.mean(best, *limits),
            float(rows["final"].mean()),
            float(rows["best"].mean()),
            float(np.median(rows["evaluations"])),
            statistics.trials_for_95(success.value),
            {hill: count for hill, count in zip(WINNERS, wins, strict=False) if count},
        )

    def _limits(self, least: float) -> tuple[float, float]:
        """For intervals: not beyond an optimum that is certain, nor below 0 if no value was."""
        problem, floor = self.plan.problem_of(0), 0 if least >= 0 else -np.inf
        if problem.optimum is None or not problem.ends_at_goal:
            return floor, np.inf
        return (floor, problem.optimum) if problem.sign > 0 else (problem.optimum, np.inf)

    def _scores(self, rows: Array) -> Array:
        """Success, final and best of each run."""
        final, best = (self._scored(rows[name], rows["optimum"]) for name in ("final", "best"))
        return np.array([rows["found_at"] > 0, final, best])

    def _scored(self, values: Array, summit: Array | float) -> Array:
        """Heights become shares. On a map that is 0 all over, 0 is all of the summit."""
        if not self.plan.on_landscapes:
            return values
        return np.where(values == summit, 1, values / np.maximum(summit, 1))
