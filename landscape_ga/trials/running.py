"""Trials from Python and the command line: start them and wait."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from time import sleep
from typing import Any

from landscape_ga.core import Algorithm
from landscape_ga.engine.pairings import warn_of_idle_settings
from landscape_ga.problems.objectives.objective import AnyProblem
from landscape_ga.problems.objectives.own import Function
from landscape_ga.settings import fresh_seed
from landscape_ga.trials.plan import Plan
from landscape_ga.trials.pool import Pool
from landscape_ga.trials.results import Results
from landscape_ga.trials.trial import run_trial


def run_trials(
    problem: AnyProblem | None,
    algorithms: Algorithm | Sequence[Algorithm],
    trials: int,
    seed: int | None = None,
    budget: int | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Results:
    """Run on all cores; with no problem, on a fresh fractal for each trial.

    Ctrl-C returns the trials that are finished; `Results.complete` tells whether all are.
    """
    several: Any = (
        algorithms
        if isinstance(algorithms, Sequence) and not isinstance(algorithms, str)
        else [algorithms]
    )
    plan = Plan(problem, several, trials, fresh_seed() if seed is None else seed, budget)
    warn_of_idle_settings(plan.problem_of(0), *several)
    if not isinstance(problem, Function):
        return run_plans([plan], workers, progress)[0]
    results = Results(plan)  # a user's function cannot be sent to another process
    with suppress(KeyboardInterrupt):
        for trial in range(plan.trials):
            results.add(trial, run_trial(plan, trial))
            progress(trial + 1, plan.trials)
    return results


def run_plans(
    plans: Sequence[Plan], workers: int | None, progress: Callable[[int, int], object]
) -> list[Results]:
    pool = Pool(plans, workers)
    try:
        while pool.running:
            pool.poll(patience=0.2)
            progress(pool.done, pool.total)
            sleep(0.02)  # results wait in their pipes, and the workers have the cores
    except KeyboardInterrupt:
        pass
    finally:
        pool.cancel()
    return pool.results
