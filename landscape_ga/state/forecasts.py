"""The forecasts that were asked for, of the run being looked at."""

from weakref import ref

import numpy as np

from landscape_ga.core import InputError, Task, tr
from landscape_ga.engine import Run
from landscape_ga.replay import Timeline
from landscape_ga.state.experiment import Experiment
from landscape_ga.trials.forecast import FUTURES, Forecast, forecasting

MOMENTS = 20  # of a whole run
MOST_BUGS = 10_000


class Forecasts:
    """They are played in other processes. Whoever shows them calls `poll` meanwhile."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._by_step: dict[int, Forecast] = {}
        self._subject: object = None  # the run and the rules that they are true of
        self._task: Task[None] | None = None
        self.asked: list[int] = []  # the steps of the latest question

    @property
    def by_step(self) -> dict[int, Forecast]:
        timeline = self._experiment.timeline
        subject = timeline and (ref(timeline), timeline.run.changes.copy(), timeline.run.budget)
        if subject != self._subject:
            self.cancel()
            self._subject, self._by_step, self.asked = subject, {}, []
        return self._by_step

    @property
    def in_order(self) -> list[Forecast]:
        return [each for _, each in sorted(self.by_step.items())]

    @property
    def running(self) -> bool:
        return bool(self._task and self._task.running)

    @property
    def latest(self) -> Forecast | None:
        """That of the moment on show or, without one, the last before it."""
        forecasts, timeline = self.by_step, self._experiment.timeline
        steps = [step for step in forecasts if timeline and step <= timeline.run.steps]
        return forecasts[max(steps)] if steps else None

    def ask_now(self) -> None:
        run = self._timeline().run
        self._start(run.fork(), [run.steps])

    def ask_throughout(self) -> None:
        """At moments from the founders on, until one camp had died out or the run ended."""
        timeline = self._timeline()
        past = timeline.series.figures()
        both_alive = np.flatnonzero(np.minimum(past.camp_a, past.camp_b) > 0)
        last = past.step[min(int(both_alive.max(initial=0)) + 1, len(past.step) - 1)]
        steps = np.unique(2 * np.rint(np.linspace(0, last, MOMENTS) / 2).astype(int))
        self._start(timeline.run.anew(), np.minimum(steps, int(past.step[-1])).tolist())

    def poll(self) -> None:
        if self._task and self.running:
            self._task.run(0.008)

    def cancel(self) -> None:
        """A forecast that is cut short would lean to the futures that end soonest."""
        if self._task and self.running:
            self._task.cancel()
        self._by_step = {at: each for at, each in self._by_step.items() if each.count == FUTURES}

    def _timeline(self) -> Timeline:
        timeline = self._experiment.timeline
        assert timeline
        if timeline.run.algorithm.population > MOST_BUGS:
            raise InputError(tr("A forecast takes too long with more than {0} bugs.", MOST_BUGS))
        return timeline

    def _start(self, run: Run, steps: list[int]) -> None:
        self.cancel()
        forecasts = self.by_step
        self.asked, new = steps, [step for step in steps if step not in forecasts]
        self._task = Task(forecasting(run, new, forecasts)) if new else None
