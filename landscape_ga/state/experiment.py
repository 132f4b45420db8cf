"""The problem, the rules, and the runs that they give."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.core import InputError, Problem, Task, Work
from landscape_ga.core.events import Context
from landscape_ga.engine import DEFAULT_ALGORITHM, Run, Scenario, check_code
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.displays.display import Display
from landscape_ga.replay import Timeline
from landscape_ga.settings import fresh_seed
from landscape_ga.state.playback import Playback
from landscape_ga.state.tally import Tally
from landscape_ga.state.terrain_editor import TerrainEditor
from landscape_ga.state.view import ViewOptions


class Mode(Enum):
    """What an experiment is doing just now."""

    BUILDING = auto()  # a map, level by level
    EMPTY = auto()  # there is a map, but no population
    SCATTERING = auto()
    PAUSED = auto()
    SEEKING = auto()
    GOING = auto()
    ENDED = auto()


class Experiment:
    """A scenario, and the playback of its one or two runs once there is a population."""

    def __init__(self, scenario: Scenario, view: ViewOptions, editor: TerrainEditor) -> None:
        self.view, self._editor = view, editor
        self.scenario = scenario  # with the rules last chosen, which the next population gets
        self.display = display_of(scenario.problem)
        self.playback: Playback | None = None
        self.tally = Tally()
        self.seed_is_used = False  # whether a new population would only repeat a run
        self.placing = False  # whether a click on the map places a founder
        self.failure = ""  # why the latest population could not be made
        self._starting: Run | None = None
        self._job: tuple[Mode, Task[None]] | None = None

    @property
    def problem(self) -> Problem:
        return self.scenario.problem

    @property
    def algorithm(self) -> Algorithm:
        """The algorithm of the side being looked at."""
        return self.scenario.algorithms[self.view.side]

    def in_force(self) -> list[Algorithm]:
        """Each side's present rules. Before a change, these are not the rules last chosen."""
        return [each.run.algorithm for each in self.timelines] or list(self.scenario.algorithms)

    def bits(self, side: int | None = None) -> Bits | None:
        """How the bugs are coded, if in bits."""
        algorithm = self.algorithm if side is None else self.scenario.algorithms[side]
        return coding if isinstance(coding := algorithm.coding(self.problem), Bits) else None

    @property
    def counts_births(self) -> bool:
        """Whether each evaluation is a birth, as in the applet."""
        return self.algorithm.name == DEFAULT_ALGORITHM.name

    @property
    def racing(self) -> bool:
        return len(self.scenario.algorithms) > 1

    @property
    def timelines(self) -> list[Timeline]:
        return self.playback.timelines if self.playback else []

    @property
    def timeline(self) -> Timeline | None:
        return self.timeline_on(self.view.side)

    def timeline_on(self, side: int) -> Timeline | None:
        return self.timelines[side] if side < len(self.timelines) else None

    @property
    def step_on_show(self) -> Context | None:
        """None in a fast run, and while the close-up is already about the next step."""
        playback, timeline = self.playback, self.timeline
        if playback and timeline and playback.shows_steps and not playback.lead:
            return timeline.context
        return None

    def display_on(self, side: int) -> Display:
        """The display of one side's problem as it is by now, since it may change with time."""
        timeline = self.timeline_on(side)
        return display_of(timeline.run.ground) if timeline else self.display

    def wins(self) -> Counter[str]:
        """Each hill's wins under the rules on show. The present run counts once it is decided."""
        self.tally.note(self.timelines)
        return self.tally.wins(self.algorithm, self.scenario.founders)

    # What is going on

    @property
    def mode(self) -> Mode:
        if self._job:
            return self._job[0]
        if not self.playback:
            return Mode.EMPTY
        if self.playback.seeking:
            return Mode.SEEKING
        if self.playback.going:
            return Mode.GOING
        return Mode.ENDED if self.playback.ended else Mode.PAUSED

    @property
    def making_map(self) -> bool:
        return self.mode is Mode.BUILDING

    @property
    def settled(self) -> bool:
        """Whether there is a present moment for rules to change at."""
        return not self._job and self.mode is not Mode.SEEKING

    @property
    def moving(self) -> bool:
        """Whether `tick` has anything to do."""
        return bool(self._job or (self.playback and self.playback.moving))

    def tick(self, seconds: float) -> None:
        if self._job:
            self._job[1].run()
            if not self._job[1].running:
                self._job = None
        elif self.playback:
            self.playback.tick(seconds)

    def start(self, mode: Mode, work: Work[None]) -> None:
        """Begin some long work. The playback waits until it is done."""
        self._job = mode, Task(work)
        self.tick(0)

    def cancel(self) -> None:
        """Give up the long work. Of a map that is being built, the levels so far stay."""
        self._job = None

    @property
    def error(self) -> str:
        """How own code has failed, if it has."""
        errors = (each.run.error for each in reversed(self.timelines))
        return self.failure or next(filter(None, errors), "")

    @property
    def waits_for_search(self) -> bool:
        """Whether an optimiser is being recorded. There is no telling how long that takes."""
        run = self._starting if self.mode is Mode.SCATTERING else None
        return bool(run and isinstance(run.algorithm, Optimiser))

    def stop_search(self) -> None:
        """What it has done so far is kept."""
        if self._starting:
            self._starting.is_stop_wanted = True

    def halt(self) -> None:
        self.cancel()
        if self.playback:
            self.playback.halt()

    # Populations

    def prepare(self, size: int | None = None, seed: int | None = None) -> None:
        """Settle these for the next population. If one is refused, nothing changes."""
        scenario = self.scenario.sized(size)
        if scenario != self.scenario or seed is not None:
            check_code(self.problem, *scenario.algorithms)
            self.clear(scenario if seed is None else replace(scenario, seed=seed))
            self.seed_is_used = False

    def scatter(self, rematch: bool = False) -> None:
        """A new population, with the seed on show unless that would only repeat the run."""
        if not self.making_map:
            check_code(self.problem, *self.scenario.algorithms)
            self.renew_seed(rematch)
            self.begin(self.scenario)

    def renew_seed(self, rematch: bool = False) -> None:
        """A student's work needs that student's seed, so only a rematch draws another."""
        if self.seed_is_used:
            student, seed = self.scenario.student, fresh_seed(other_than=self.scenario.seed)
            seed = student.seed if student and not rematch else seed
            self.scenario = replace(self.scenario, seed=seed)
            self.seed_is_used = False

    def begin(self, scenario: Scenario, kept: tuple[Timeline | None, ...] = (None, None)) -> None:
        """Start its runs, except on a side whose timeline is kept."""
        new = (each for each, old in zip(scenario.algorithms, kept, strict=False) if not old)
        check_code(scenario.problem, *new)
        before = self.scenario, self.playback
        self.clear(scenario)
        self.seed_is_used, self._editor.active, self.placing = True, False, False
        self.start(Mode.SCATTERING, self._scattering(kept, *before))

    def clear(self, scenario: Scenario) -> None:
        """Drop the runs."""
        self.tally.note(self.timelines)
        if self.playback and self.playback.furthest > self.playback.start:  # that vote is over
            self.view.votes_a = self.view.votes_b = 0
        self.scenario, self.playback, self.view.chosen = scenario, None, None
        self.view.side, self.failure = min(self.view.side, len(scenario.algorithms) - 1), ""

    def _scattering(
        self, kept: tuple[Timeline | None, ...], before: Scenario, playback: Playback | None
    ) -> Work[None]:
        """If own code fails at once, the run from before comes back."""
        timelines = []
        try:
            for side, timeline in enumerate(kept[: len(self.scenario.algorithms)]):
                if not timeline:
                    self._starting = run = self.scenario.start(side, scatter=False)
                    yield from run.scattering()
                    self._starting = None
                    yield None
                    timeline = Timeline(run)
                    yield from timeline.reading_bugs()
                timelines.append(timeline)
        except InputError as error:
            if playback:
                self.clear(replace(before, seed=playback.timelines[0].run.seed))
                playback.halt()
            self.playback, self.failure, self._starting = playback, str(error), None
        else:
            self.playback = Playback(timelines, self.view)
