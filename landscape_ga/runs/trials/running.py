"""Trials from Python and the command line: start them and wait."""

from collections.abc import Callable, Sequence
from time import sleep

from landscape_ga.core import Algorithm
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.trials.plan import Plan
from landscape_ga.runs.trials.pool import Pool
from landscape_ga.runs.trials.results import Results
from landscape_ga.settings import fresh_seed


def run_trials(
    landscape: Landscape | None,
    algorithms: Algorithm | Sequence[Algorithm],
    trials: int,
    seed: int | None = None,
    budget: int | None = None,
    workers: int | None = None,
    progress: Callable[[int], object] = lambda finished: None,
) -> Results:
    """Run on all cores; with no landscape, on a fresh fractal for each trial.

    Ctrl-C returns the trials that are finished; `Results.complete` tells whether all are.
    """
    several = algorithms if isinstance(algorithms, Sequence) else [algorithms]
    pool = Pool(
        Plan(landscape, several, trials, fresh_seed() if seed is None else seed, budget), workers
    )
    try:
        while pool.running:
            pool.poll(patience=0.2)
            progress(len(pool.results.finished))
            sleep(0.02)  # results wait in their pipes, and the workers have the cores
    except KeyboardInterrupt:
        pass
    finally:
        pool.cancel()
    return pool.results
