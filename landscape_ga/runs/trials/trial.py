"""One trial: a run of each configuration, each boiled down to a row."""

from typing import NamedTuple

import numpy as np

from landscape_ga.problems.hills import Hills
from landscape_ga.runs.census import count_holders, leading_hill
from landscape_ga.runs.run import Run
from landscape_ga.runs.trials.plan import Plan


class Row(NamedTuple):
    evaluations: int
    stopped: str
    final: float  # the best alive at the end; a baseline keeps the best that it ever measured
    final_x: int
    final_y: int
    best: float
    best_x: int
    best_y: int
    optimum: float
    found_at: int  # the evaluation that first reached the optimum; 0 if none did
    hill: int  # the winner, counted from 0; -1 on fresh maps, which share no hills


ROW_TYPE = np.dtype([(name, "S8" if name == "stopped" else np.int32) for name in Row._fields])


class Outcome(NamedTuple):
    row: Row
    records: list[tuple[int, float]]  # evaluation and height of each new best


def run_trial(plan: Plan, trial: int, hills: Hills | None) -> list[Outcome]:
    landscape, outcomes = plan.landscape_of(trial), dict[int, Outcome]()
    # Searches first, so that their baselines know how many evaluations they may use.
    for index, own in sorted(
        enumerate(plan.configurations), key=lambda each: each[1].algorithm.baseline
    ):
        budget = plan.budget if own.partner is None else outcomes[own.partner].row.evaluations
        run = Run(landscape, own.algorithm, plan.seed_of(trial), budget).finish()
        outcomes[index] = Outcome(_row(run, hills), [(bug.id, bug.fitness) for bug in run.records])
    return [outcomes[index] for index in sorted(outcomes)]


def _row(run: Run, hills: Hills | None) -> Row:
    final, best, optimum = run.final, run.best, run.problem.optimum
    hill = leading_hill(count_holders(run, hills), final, hills) if hills else -1
    (final_x, final_y), (best_x, best_y) = final.genome, best.genome
    found_at = best.id if best.fitness == optimum else 0
    ends = final.fitness, final_x, final_y, best.fitness, best_x, best_y
    return Row(run.evaluations, str(run.stopped), *ends, optimum, found_at, hill)
