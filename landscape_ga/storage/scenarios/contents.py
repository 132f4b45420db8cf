"""What a scenario file holds."""

from dataclasses import dataclass, field, replace

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.core import Bug, InputError, Recording, Work, tr
from landscape_ga.engine import Run, SavedPopulation, Scenario, check_code
from landscape_ga.settings import Whole
from landscape_ga.state import AppState, ViewOptions
from landscape_ga.state.tally import Winners
from landscape_ga.trials import Results

SCENARIO_VERSION = 2
STEPS_LATER = Whole(0, 9)  # that can follow an evaluation without making another


@dataclass(frozen=True)
class SavedRun:
    """One side's run."""

    changes: dict[int, Algorithm]  # its rules, by their first step
    population: SavedPopulation | None = None  # at the saved moment, to check the replay by
    origin: SavedPopulation | None = None  # where it begins, if not with founders
    founder: Bug | None = None  # the first, which is the same on every machine
    recording: Recording | None = None  # if own code had a part in it
    last_step: int | None = None  # that the recording holds; an optimiser's ends by itself
    error: str = ""  # with which that code failed

    @classmethod
    def of(cls, run: Run, furthest_step: int = 0) -> SavedRun:
        founder = None if run.origin else run.founders[0]
        saved = cls(run.changes.copy(), run.saved_population(), run.origin, founder)
        if not run.own_code:
            return saved
        last_step = run.last_step if run.is_absent else None
        if last_step is None and not isinstance(run.algorithm, Optimiser):
            last_step = max(run.steps, furthest_step)
        return replace(saved, recording=run.recording, last_step=last_step, error=run.error)

    @property
    def last_rules(self) -> Algorithm:
        return self.changes[max(self.changes)]

    def without_past(self) -> SavedRun:
        """The same run, but beginning with the saved population."""
        assert self.population
        steps = self.population.steps
        changes = {max(step - steps, 0): self.changes[step] for step in sorted(self.changes)}
        last_step = 0 if any(each.own_code for each in changes.values()) else None
        return SavedRun(changes, origin=self.population, last_step=last_step)


@dataclass(frozen=True)
class SavedScenario:
    """A scenario with its runs, its moment and its view."""

    scenario: Scenario  # with each side's last rules, which a new population gets
    runs: tuple[SavedRun, ...]
    moment: int | None = None  # None: there is a map, but no population yet
    view: ViewOptions = field(default_factory=ViewOptions)
    beat: int | None = None  # of the close-up: the first with this number after the moment
    tally: Winners = field(default_factory=dict)
    trials: Results | None = None

    @classmethod
    def new(cls, scenario: Scenario) -> SavedScenario:
        runs = tuple(SavedRun({0: each}) for each in scenario.algorithms)
        return cls(scenario, runs, view=ViewOptions.for_scenario(scenario))

    @classmethod
    def of(cls, state: AppState) -> SavedScenario:
        experiment, beats = state.experiment, state.close_up.beats_so_far
        experiment.tally.note(experiment.timelines)
        tally = {key: each.copy() for key, each in experiment.tally.winners.items() if each}
        saved = replace(cls.new(experiment.scenario), view=replace(experiment.view), tally=tally)
        saved.view.contest &= experiment.display.camps is not None
        if not experiment.playback:
            return saved
        runs = tuple(SavedRun.of(each.run, each.furthest_step) for each in experiment.timelines)
        beat = beats[-1].number if experiment.playback.lead and beats else None
        return replace(saved, runs=runs, moment=experiment.playback.cursor, beat=beat)

    def starting(self, side: int, blocking: bool = False) -> Work[Run]:
        """Start one side's run, with its changes of rules lying ahead."""
        scenario, saved_run = self.scenario, self.runs[side]
        # A baseline that has outlasted its race may have spent more than its own budget.
        spent = saved_run.population.evaluations if saved_run.population else 0
        budget = max(scenario.budget_of(side), spent if saved_run.last_rules.baseline else 0)
        rules, origin = saved_run.changes[0], saved_run.origin
        run = Run(
            scenario.problem,
            rules,
            scenario.seed,
            budget,
            start=scenario.founders,
            scatter=False,
            origin=origin,
        )
        run.changes = saved_run.changes.copy()
        if saved_run.population and spent <= budget:  # which may have been lowered to just that
            run.budget_since = saved_run.population.steps
        if recording := saved_run.recording:
            run.recorder.recording = recording
        if not (origin or (recording and (recording.ending or saved_run.last_step is not None))):
            check_code(scenario.problem, *saved_run.changes.values())
        run.end_at(saved_run.last_step, saved_run.error)
        yield from run.scattering(blocking)
        return run

    @property
    def sides(self) -> list[int]:
        """The searches first, since a baseline goes only as far as they do."""
        return sorted(range(len(self.runs)), key=lambda side: self.runs[side].last_rules.baseline)

    def without_past(self, side: int) -> SavedScenario:
        if self.scenario.problem.own_code:  # so its bugs cannot be measured again
            raise InputError(tr("the recording does not lead to the saved population"))
        runs = [*self.runs]
        runs[side] = runs[side].without_past()
        populations = filter(None, (each.population or each.origin for each in runs))
        moment = min(self.moment or 0, max(each.moment for each in populations))
        return replace(self, runs=tuple(runs), moment=moment)
