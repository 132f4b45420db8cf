"""Who wins from here? The same moment of a run, played on with other random numbers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from landscape_ga.core import Work, complete
from landscape_ga.core.workers import in_workers
from landscape_ga.engine import Run, count_camps, has_been_won
from landscape_ga.problems.camps import Side, outcome_of
from landscape_ga.trials.running import usual_workers
from landscape_ga.trials.statistics import Estimate, share

FUTURES = 200
HORIZON = 25  # evaluations for each bug, after which a future counts as it then stands


@dataclass
class Forecast:
    """How the futures of one moment have turned out so far."""

    evaluations: int = 0
    outcomes: Counter[Side] = field(default_factory=Counter)

    @property
    def count(self) -> int:
        return self.outcomes.total()

    def share_of(self, side: Side) -> Estimate:
        return share(self.outcomes[side], self.count)


def horizon_of(run: Run) -> int:
    return HORIZON * run.algorithm.population


def play_future(run: Run, number: int) -> Side:
    """Until it has been won, or the run ends, or the horizon. The run stays as it is."""
    future = run.other_future(f"{run.seed} {run.steps} {number}")
    end = run.evaluations + horizon_of(run)
    while not has_been_won(future.algorithm, camps := count_camps(future)):
        if future.stopped or future.evaluations >= end:
            break
        look = min(future.evaluations + max(run.algorithm.population // 4, 20), end)
        while future.evaluations < look and future.step():
            future.hurry(look - future.evaluations - 1)
    return outcome_of(camps)


def forecasting(run: Run, steps: Sequence[int], forecasts: dict[int, Forecast]) -> Work[None]:
    """Fills in a forecast for each of these steps, on all cores.

    `run` is the workers' to move: it stands at or before the first step, perhaps unscattered.
    """
    moments: dict[int, Run] = {}

    def play(job: int) -> tuple[int, Side]:
        if not moments:  # once in each worker
            for step in sorted(steps):
                complete((run if run.evaluations else run.scatter()).stepping(step))
                moments[step] = run.fork()
        number, place = divmod(job, len(steps))  # so that all forecasts sharpen together
        return moments[steps[place]].evaluations, play_future(moments[steps[place]], number)

    def receive(job: int, result: tuple[int, Side]) -> None:
        forecast = forecasts.setdefault(steps[job % len(steps)], Forecast(result[0]))
        forecast.outcomes[result[1]] += 1

    yield from in_workers(play, FUTURES * len(steps), receive, usual_workers())
