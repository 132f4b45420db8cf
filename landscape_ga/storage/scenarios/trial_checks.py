"""Whether the saved results of trials are what their plan gives."""

from random import SystemRandom

import numpy as np

from landscape_ga.core import Work
from landscape_ga.problems.landscape import Landscape
from landscape_ga.storage.scenarios.checking import TOLERANCE
from landscape_ga.trials import Plan, Results, Row
from landscape_ga.trials.trial import running_trial

MOST_TRIALS, MOST_RUNS = 3, 6  # in a sample; a trial has a run for each configuration


def sample_of(results: Results) -> list[int]:
    """One is among those that claim a success, since that is what a forger would add."""
    trials, chance = results.finished, SystemRandom()
    rows = (results.rows(index) for index in range(len(results.plan.configurations)))
    lucky = trials[np.any([each["found_at"] > 0 for each in rows], axis=0)].tolist()
    first = chance.sample(lucky, min(len(lucky), 1))
    size = min(MOST_TRIALS, max(MOST_RUNS // len(results.plan.configurations), 1))
    others = chance.sample(trials.tolist(), min(len(trials), size))
    return [*dict.fromkeys(first + others)][:size]


def impossible_trial(results: Results) -> int | None:
    """The first whose heights are not those of the map, which shows without running it."""
    plan = results.plan
    for index in range(len(plan.configurations)):
        land, rows = plan.problem and plan.problem_of(0, index), results.rows(index)
        if not isinstance(land, Landscape) or land.states:
            continue
        good = (rows["optimum"] == land.optimum) & (rows["final"] <= rows["best"])
        good &= (rows["found_at"] > 0) == (rows["best"] == land.optimum)
        for name in "final", "best":
            cells = rows[f"{name}_y"].astype(int) * land.columns + rows[f"{name}_x"]
            good &= land.heights.take(cells, mode="clip") == rows[name]
        if not good.all():
            return int(results.finished[good.argmin()])
    return None


def differing_trial(results: Results, trials: list[int]) -> Work[int | None]:
    """The first of these that comes out otherwise when it is run again."""
    for trial in trials:
        outcomes = yield from running_trial(results.plan, trial)
        for index, outcome in enumerate(outcomes):
            if not _is_same(outcome.row, results.saved(index, trial)[0]):
                return trial
    return None


def repeats_everywhere(plan: Plan) -> bool:
    rounds = plan.problem and plan.problem.rounds
    return not rounds and all(each.repeats_everywhere for each in plan.algorithms)


def _is_same(one: Row, other: Row) -> bool:
    ours, theirs = ([each.evaluations, *each[2:]] for each in (one, other))
    return one.stopped == other.stopped and np.allclose(ours, theirs, TOLERANCE, TOLERANCE, True)
