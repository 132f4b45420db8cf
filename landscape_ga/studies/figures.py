"""Figures that several studies take from their trials."""

from collections.abc import Iterator

import numpy as np

from landscape_ga.core import Array, fitness_of, tr
from landscape_ga.engine import Run
from landscape_ga.studies.study import Cell, Claim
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


def notes_of(results: Results, index: int = 0) -> Array:
    """By trial first."""
    return np.array([notes for _, notes in sorted(results.notes[index].items())])


def median_curve(results: Results, index: int, per: int = 1) -> tuple[Array, Array]:
    """The best so far, against evaluations divided by `per`."""
    evaluations, quartiles = results.curve(index)
    shown = evaluations >= results.plan.configurations[index].algorithm.population
    return np.minimum(evaluations[shown], results.plan.budget or np.inf) / per, quartiles[1][shown]


def effort(results: Results, index: int) -> Array:
    """Evaluations to the optimum; for a run that missed it, the whole budget."""
    found_at = results.rows(index)["found_at"]
    return np.where(found_at > 0, found_at, results.plan.budget or 0)


def success(results: Results, index: int, per: int = 1) -> list[Cell]:
    """How many runs found the optimum, and when those did."""
    found_at = results.rows(index)["found_at"]
    found = found_at[found_at > 0]
    count = tr("{count} of {runs}", count=len(found), runs=len(found_at))
    return [count, int(np.median(found) // per) if len(found) else None]


def claim_on(cases: dict[str, Verdict], text: str, published: bool = True) -> Claim:
    return Claim(text, case_by_case(cases), overall(cases.values()), published)
