"""Running the trials of some plans, on all cores."""

import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing import current_process
from time import sleep
from typing import Any

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import PAUSE, WAITING, CodeError, InputError, Problem, Task, Work
from landscape_ga.core.workers import NotPicklableError, WorkerError, in_workers
from landscape_ga.engine import check_code, warn_of_idle_settings
from landscape_ga.settings import Whole, fresh_seed
from landscape_ga.trials.plan import Plan
from landscape_ga.trials.results import Results
from landscape_ga.trials.trial import Outcome, run_trial

WORKERS = Whole(1, 60)  # Windows cannot wait for more processes at once
Progress = Callable[[int, int], object]  # gets the trials that are done, and their total


def usual_workers() -> int:
    return min(os.process_cpu_count() or 1, WORKERS.high)


class TrialTask(Task[None]):
    """Trials that are under way. If it is cancelled, those that are finished are kept."""

    def __init__(self, plans: Sequence[Plan], workers: int | None = None) -> None:
        """With `workers=1` they run in this process."""
        check_code(*(owner for plan in plans for owner in plan.owners))
        self.results = [Results(plan) for plan in plans]
        self.done, self.total = 0, sum(plan.trials for plan in plans)
        self.error: InputError | None = None  # a worker's or own code's, if that has ended them
        super().__init__(self._running(plans, workers))

    @classmethod
    def finished(cls, results: Results) -> TrialTask:
        """For results that came from a file."""
        task = cls([])
        task.cancel()
        task.results, task.done, task.total = [results], len(results.finished), results.plan.trials
        return task

    def _running(self, plans: Sequence[Plan], workers: int | None) -> Work[None]:
        jobs = [
            (number, trial) for number, plan in enumerate(plans) for trial in range(plan.trials)
        ]

        def run(job: int) -> list[Outcome]:
            number, trial = jobs[job]
            return run_trial(plans[number], trial)

        def receive(job: int, outcomes: list[Outcome]) -> None:
            number, trial = jobs[job]
            self.results[number].add(trial, outcomes)
            self.done += 1

        try:
            if jobs and workers != 1 and not current_process().daemon:  # it may have no children
                with suppress(NotPicklableError):  # a user's function can still run here
                    yield from in_workers(run, len(jobs), receive, workers or usual_workers())
                    return
            self.done = 0
            for job in range(len(jobs)):
                receive(job, run(job))
                yield None
        except (WorkerError, CodeError) as error:
            self.error = error


def run_plans(plans: Sequence[Plan], workers: int | None, progress: Progress) -> TrialTask:
    """Run the plans' trials until they are finished, or until Ctrl-C."""
    task = TrialTask(plans, None if workers is None else WORKERS.check("workers", workers))
    try:
        with suppress(KeyboardInterrupt):
            while task.running:
                task.run()
                progress(task.done, task.total)
                if task.share == WAITING:
                    sleep(PAUSE)
    finally:
        task.cancel()
    return task


def run_trials(
    problem: Problem | Sequence[Problem] | None,
    algorithms: Algorithm | Sequence[Algorithm],
    trials: int,
    seed: int | None = None,
    budget: int | None = None,
    workers: int | None = None,
    progress: Progress = lambda done, total: None,
    *,
    start: Any = None,
) -> Results:
    """Run on all cores; with no problem, on a fresh fractal for each trial; with duels, on each.

    After Ctrl-C it returns the trials that are finished, and `Results.complete` is false. So it
    does, with a warning, if a worker dies; if none is finished by then, it raises.
    """
    is_list = isinstance(algorithms, Sequence) and not isinstance(algorithms, str)
    several: Any = algorithms if is_list else [algorithms]
    variants: Any = problem if isinstance(problem, list | tuple) and problem else ()
    first: Any = variants[0] if variants else problem
    seed = fresh_seed() if seed is None else seed
    plan = Plan(first, several, trials, seed, budget, start=start, variants=variants)
    warn_of_idle_settings(plan.problem_of(0), *several)
    task = run_plans([plan], workers, progress)
    if task.error and (not task.done or isinstance(task.error, CodeError)):
        raise task.error
    if task.error:
        warnings.warn(f"{task.error}; {task.done:,} trials are finished", RuntimeWarning, 2)
    return task.results[0]


def complete_results(plan: Plan) -> Results:
    """Of all its trials, with no word of their progress. Fewer are an error."""
    task = run_plans([plan], None, lambda *_: None)
    if not task.results[0].complete:
        raise task.error or KeyboardInterrupt
    return task.results[0]
