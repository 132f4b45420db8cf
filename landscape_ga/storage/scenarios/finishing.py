"""Taking a saved scenario's runs to their end, without a window."""

from dataclasses import replace

from landscape_ga.core import Work
from landscape_ga.engine import Run
from landscape_ga.storage.scenarios.checking import Replay, checking
from landscape_ga.storage.scenarios.contents import SavedRun, SavedScenario


class Finisher:
    """Takes each side to its end, without the records that a window needs."""

    def __init__(self, saved: SavedScenario) -> None:
        self._saved, self.student = saved, saved.scenario.student
        self.runs: dict[int, Run] = {}  # by side, once it has passed its saved moment
        self.replays: dict[int, Replay] = {}

    def finishing(self) -> Work[None]:
        saved = self._saved
        for side in saved.sides:
            run = yield from saved.starting(side, blocking=True)
            if population := saved.runs[side].population:
                yield from run.stepping(population.steps)
            self.replays[side] = yield from checking(saved, side, run)
            if self.replays[side].loses_past:
                run = yield from saved.without_past(side).starting(side)
            searches = [each for each in self.runs.values() if not each.algorithm.baseline]
            if run.algorithm.baseline and searches:
                run.go_on_with(searches[0].evaluations)
            self.runs[side] = run
            yield from run.stepping()

    def saved(self) -> SavedScenario:
        """The scenario with its runs as far as they have come."""
        runs = [
            SavedRun.of(self.runs[side]) if side in self.runs else saved_run
            for side, saved_run in enumerate(self._saved.runs)
        ]
        moment = max((run.moment for run in self.runs.values()), default=self._saved.moment)
        return replace(self._saved, runs=tuple(runs), moment=moment)
