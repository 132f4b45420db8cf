"""One trial: a run of each configuration, each boiled down to a row."""

from math import nan
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.core import CodeError, Work, complete, tr
from landscape_ga.core.workers import check_portable
from landscape_ga.engine import Run, count_camps, count_holders, winner_of
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.trials.plan import Plan


class Row(NamedTuple):
    """Values are the true ones. x and y are those on the problem's map, if it has one."""

    evaluations: int
    stopped: str
    final: float  # the best alive at the end; a baseline keeps the best that it ever measured
    final_x: int
    final_y: int
    best: float
    best_x: int
    best_y: int
    optimum: float  # NaN if it is not known
    found_at: float  # the evaluation that first reached the optimum; NaN if none did
    hill: int  # the winner's place in WINNERS; -1 unless all trials are on one landscape


NUMPY_TYPES = {str: "U8", int: "i4", float: "f8"}
ROW_TYPE = np.dtype([(name, NUMPY_TYPES[kind]) for name, kind in Row.__annotations__.items()])


class Outcome(NamedTuple):
    """What a worker sends back of one run."""

    row: Row
    records: list[tuple[int, float]]  # evaluation and fitness of each new best
    notes: Any  # those of the plan's watch


def run_trial(plan: Plan, trial: int) -> list[Outcome]:
    return complete(running_trial(plan, trial))


def running_trial(plan: Plan, trial: int) -> Work[list[Outcome]]:
    common, outcomes = plan.problem_of(trial), dict[int, Outcome]()
    # Searches first, so that their baselines know how many evaluations they may use.
    ordered = sorted(enumerate(plan.configurations), key=lambda each: each[1].algorithm.baseline)
    for index, own in ordered:
        budget = plan.budget if own.partner is None else outcomes[own.partner].row.evaluations
        problem = plan.problem_of(trial, index) if plan.variants else common
        hills = problem.hills if plan.problem and isinstance(problem, Landscape) else None
        seed = plan.seed_of(trial)
        run = Run(problem, own.algorithm, seed, budget, start=plan.start, scatter=False)
        try:
            notes = plan.watch(run.scatter()) if plan.watch else None
            if not plan.watch:
                yield from run.scatter().stepping()
        except CodeError as error:
            check_portable(error)
            error.args = (
                tr("{error} (in the trial with seed {seed})", error=error, seed=str(seed)),
            )
            raise
        outcomes[index] = Outcome(_row(run, hills), run.records, notes)
    return [outcomes[index] for index in sorted(outcomes)]


def _row(run: Run, hills: Hills | None) -> Row:
    problem = run.problem
    hill = winner_of(run, hills, count_holders(run), count_camps(run)) if hills else -1
    display = display_of(problem)
    final = run.final_value, *display.place(run.final.genome)
    best = run.best_value, *display.place(run.best.genome)
    optimum = nan if problem.optimum is None else problem.optimum
    found_at = run.found_at or nan
    return Row(run.evaluations, run.stopped or "", *final, *best, optimum, found_at, hill)
