"""Figures that several studies take from their trials."""

from collections.abc import Iterator

import numpy as np

from landscape_ga.core import Array, fitness_of, tr
from landscape_ga.engine import Run
from landscape_ga.studies.study import Claim, Graph
from landscape_ga.studies.verdicts import Verdict, case_by_case, overall
from landscape_ga.trials import Results


def generations(run: Run) -> Iterator[int]:
    """Takes a run to its end, and pauses at each whole generation, the founders included."""
    count = 0
    yield count
    while event := run.step():
        if not event.mid_cycle:
            yield (count := count + 1)


def best_and_variance(run: Run) -> Array:
    """[generation, which]. A run that found the optimum stays as it was from then on."""
    rows = [(run.best_value, fitness_of(run.search.bugs).var()) for _ in generations(run)]
    return np.array(rows + rows[-1:] * (run.budget // run.algorithm.population - len(rows)))


class Runs:
    """All runs of one configuration. Each array has an entry for each run."""

    def __init__(self, results: Results, index: int = 0) -> None:
        self._results, self._index = results, index
        self.plan = results.plan
        self.algorithm = self.plan.configurations[index].algorithm
        self.rows = results.rows(index)
        self.notes = np.array([notes for _, notes in sorted(results.notes[index].items())])
        self.mean_best = float(self.rows["best"].mean())
        self.solved = self.rows["found_at"] > 0
        # Evaluations to the optimum; for a run that missed it, the whole budget.
        self.effort = np.where(self.solved, self.rows["found_at"], self.plan.budget or 0)

    def solved_text(self) -> str:
        return tr("{count} of {runs}", count=int(self.solved.sum()), runs=len(self.solved))

    def median_effort(self, per: int = 1) -> int | None:
        """Of the runs that found the optimum, in evaluations divided by `per`."""
        return int(np.median(self.effort[self.solved]) // per) if self.solved.any() else None

    def median_curve(self, per: int = 1) -> tuple[Array, Array]:
        """The best so far, against evaluations divided by `per`."""
        evaluations, (_, median, _) = self._results.curve(self._index)
        shown = evaluations >= self.algorithm.population
        return np.minimum(evaluations[shown], self.plan.budget or np.inf) / per, median[shown]


def runs_of(results: Results) -> list[Runs]:
    return [Runs(results, index) for index in range(len(results.plan.configurations))]


def median_graph(title: str, named: dict[str, Runs], logarithmic: bool = False) -> Graph:
    curves = {name: runs.median_curve() for name, runs in named.items()}
    title = tr("{problem}: median best", problem=title)
    return Graph(title, tr("evaluations"), curves, logarithmic)


def numbered(values: Array) -> tuple[Array, Array]:
    """A curve of these values against 0, 1, 2 and so on."""
    return np.arange(len(values)), values


def claim_on(cases: dict[str, Verdict], text: str, published: bool = True) -> Claim:
    """A claim that has a verdict for each of several named cases."""
    return Claim(text, case_by_case(cases), overall(cases.values()), published)
