"""The problem, the runs on it, and the commands that replace them. No Qt."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from landscape_ga.core import Algorithm, Bug, InputError, Task, Work, fill, tr
from landscape_ga.core.tasks import WAITING
from landscape_ga.engine.catalogue import DEFAULT_ALGORITHM, PROBLEMS, algorithm_for, usual_rules
from landscape_ga.engine.run import can_take_over
from landscape_ga.engine.scenario import LEFT, RIGHT, Scenario, speed_for
from landscape_ga.engine.twin_peaks import search_for_twin_peaks
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import AnyProblem
from landscape_ga.problems.pyramids import LEVELS
from landscape_ga.replay.timeline import Timeline
from landscape_ga.settings import fresh_seed
from landscape_ga.state.playback import CONTEST_SPEED, FLAT_OUT, Pace, Playback
from landscape_ga.state.stage import Stage
from landscape_ga.state.terrain_editor import TerrainEditor

LEVEL_SECONDS = 0.3


class Mode(Enum):
    BUILDING = auto()  # a map, level by level
    FINDING = auto()  # a map with twin peaks
    EMPTY = auto()  # there is a map, but no population
    SCATTERING = auto()
    PAUSED = auto()
    SEEKING = auto()
    GOING = auto()
    ENDED = auto()


class Lab:
    def __init__(self, scenario: Scenario, contest: bool = False) -> None:
        self.scenario = scenario  # with the rules last chosen, which the next population gets
        self.stage = Stage(scenario.problem, contest)
        self.edits = TerrainEditor(scenario.problem.map)
        self.playback: Playback | None = None
        self.pace = Pace(CONTEST_SPEED if contest else scenario.usual_speed)
        self.side = LEFT  # the run that the panel and the status line are about
        self.chosen: Bug | None = None  # one of that run's bugs
        self.level = LEVELS  # the latest that was built
        self._job: tuple[Mode, Task[None]] | None = None
        self._seed_is_used = False
        self._clock = 0.0

    @property
    def algorithm(self) -> Algorithm:
        return self.scenario.algorithms[self.side]

    def in_force(self) -> list[Algorithm]:
        """On each side. After going back past a change, these are not the rules last chosen."""
        return [each.run.algorithm for each in self.timelines] or list(self.scenario.algorithms)

    @property
    def timelines(self) -> list[Timeline]:
        return self.playback.timelines if self.playback else []

    @property
    def timeline(self) -> Timeline | None:
        return self.timeline_on(self.side)

    def timeline_on(self, side: int) -> Timeline | None:
        return self.timelines[side] if side < len(self.timelines) else None

    @property
    def racing(self) -> bool:
        return len(self.scenario.algorithms) > 1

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
        return self.mode in (Mode.BUILDING, Mode.FINDING)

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
            self._clock += seconds
            self._job[1].run()
            if not self._job[1].running:
                self._job = None
        elif self.playback:
            self.playback.tick(seconds)

    def halt(self) -> None:
        self.cancel()
        if self.playback:
            self.playback.halt()

    def cancel(self) -> None:
        """Of a map that is being built, the levels so far stay."""
        self._job = None

    def _start(self, mode: Mode, pieces: Work[None]) -> None:
        self._job = mode, Task(pieces)
        self.tick(0)

    # Maps

    def build_map(self) -> None:
        self.edits.check_kept()
        self._start(Mode.BUILDING, self._building(fresh_seed()))

    def find_twin_peaks(self) -> None:
        self.edits.check_kept()
        self.edits.active = False
        self._start(Mode.FINDING, self._finding())

    def set_problem(self, problem: AnyProblem) -> None:
        """The seed on show stays, so that map and seed can be typed in either order."""
        self.edits.check_kept()
        self._put(problem)
        self.cancel()
        self._seed_is_used = False

    def choose_problem(self, name: str | None) -> None:
        """One of the papers', or else a landscape; unless that is what is being searched."""
        problem = self.stage.problem
        if name != (None if problem.is_map else problem.name):
            self.set_problem(PROBLEMS[name] if name else Landscape.fractal())

    def _building(self, seed: int) -> Work[None]:
        self._renew_seed()
        for self.level in range(1, LEVELS + 1):
            self._put(Landscape.fractal(seed, self.level))
            until = self._clock + LEVEL_SECONDS
            while self.level < LEVELS and self._clock < until:
                yield WAITING

    def _finding(self) -> Work[None]:
        if self.playback:
            self.playback.halt()  # the run is kept until there is a map to replace it
        for landscape in search_for_twin_peaks():
            if landscape:
                self._renew_seed()
                self._put(landscape, contest=True)
                self.pace.speed = CONTEST_SPEED
                return
            yield None

    def _put(self, problem: AnyProblem, contest: bool = False) -> None:
        before = self.scenario
        self._clear(before.on(problem))
        self.stage, self.edits = Stage(problem, contest), TerrainEditor(problem.map)
        if self.scenario.usual_speed != before.usual_speed and self.pace.speed != FLAT_OUT:
            self.pace.speed = self.scenario.usual_speed

    def edit(self, change: Callable[[TerrainEditor], None]) -> None:
        """The population goes, but the seed stays: the same run can try the new ground."""
        change(self.edits)
        if self.edits.landscape is not self.stage.landscape:
            self.cancel()
            self._seed_is_used = False
            self._clear(replace(self.scenario, problem=self.edits.landscape))
            part, self.stage = self.stage.part, Stage(self.edits.landscape)
            self.stage.part = part

    # Populations

    def prepare(
        self, size: int | None = None, seed: int | None = None, problem: AnyProblem | None = None
    ) -> None:
        """Settle these for the next population. If one is refused, nothing changes."""
        if problem:
            self.scenario.on(problem).sized(size)  # raises while the old map is still there
            self.set_problem(problem)
        scenario = self.scenario.sized(size)
        if scenario != self.scenario or seed is not None:
            self._clear(scenario if seed is None else replace(scenario, seed=seed))
            self._seed_is_used = False

    def scatter(self) -> None:
        """A new population, with the seed on show unless that would only repeat the run."""
        if not self.making_map:
            self._renew_seed()
            self._begin(self.scenario)

    def open(self, scenario: Scenario) -> None:
        if not scenario.problem.is_same_as(self.stage.problem):
            self.set_problem(scenario.problem)
        self._begin(replace(scenario, problem=self.stage.problem))
        self.look_at(len(scenario.algorithms) - 1)

    def _begin(self, scenario: Scenario, kept: tuple[Timeline | None, ...] = (None, None)) -> None:
        self._clear(scenario)
        self._seed_is_used, self.edits.active = True, False
        self._start(Mode.SCATTERING, self._scattering(kept))

    def _scattering(self, kept: tuple[Timeline | None, ...]) -> Work[None]:
        timelines = []
        for side, timeline in enumerate(kept[: len(self.scenario.algorithms)]):
            if not timeline:
                run = self.scenario.start(side, scatter=False)
                yield from run.scattering()
                yield None
                timeline = Timeline(run, self.stage.hills)
            timelines.append(timeline)
        self.playback = Playback(timelines, self.pace)

    def _clear(self, scenario: Scenario) -> None:
        self._note_winners()
        self.playback = self.chosen = None
        self.scenario = scenario
        self.side = min(self.side, len(scenario.algorithms) - 1)

    def _renew_seed(self) -> None:
        if self._seed_is_used:
            self.scenario = replace(self.scenario, seed=fresh_seed(other_than=self.scenario.seed))
            self._seed_is_used = False

    # Rules and races

    def set_rules(self, algorithm: Algorithm, budget: int | None) -> None:
        """The run goes on from this moment; another algorithm or size begins it again."""
        if not self.settled:
            return
        self._check_budget(algorithm, budget)
        # A new budget ends both sides' futures, and with them any change that lay ahead.
        new_budget = budget != self.scenario.budget
        algorithms = self.in_force() if new_budget else list(self.scenario.algorithms)
        algorithms[self.side] = algorithm
        scenario = replace(self.scenario, algorithms=tuple(algorithms), budget=budget)
        usual = [speed_for(scenario.problem, each) for each in (self.algorithm, algorithm)]
        if usual[0] != usual[1] and self.pace.speed in (usual[0], CONTEST_SPEED):  # not the user's
            self.pace.speed = usual[1]
        if not self.playback:
            self.scenario = scenario
        elif not can_take_over(algorithm, self.algorithm):
            self._begin_one_side(scenario, self.side)
        elif scenario != self.scenario or algorithm != self.in_force()[self.side]:
            self.scenario = scenario
            for side, timeline in enumerate(self.playback.timelines):
                if side == self.side or new_budget or algorithms[side].baseline:
                    timeline.change(algorithms[side], scenario.budget_of(side))
            if self.chosen and self.chosen.id > self.timelines[self.side].run.evaluations:
                self.chosen = None  # it will never be born, and another bug will get its id
            self.playback.cursor = min(self.playback.cursor, self.playback.end)
            self.playback.going &= not self.playback.ended

    def set_algorithm(self, name: str) -> None:
        """With its usual settings, unless it is the one in use."""
        if name != self.algorithm.name:
            self.set_rules(algorithm_for(self.scenario.problem, name), self.scenario.budget)

    @property
    def counts_births(self) -> bool:
        """Whether each evaluation is a birth, as in the applet."""
        return self.algorithm.name == DEFAULT_ALGORITHM.name

    @property
    def usual_rules(self) -> Algorithm:
        return usual_rules(self.scenario.problem, self.algorithm)

    def _check_budget(self, algorithm: Algorithm, budget: int | None) -> None:
        """It must cover the founders, and what has been spent already."""
        spent = (each.run.evaluations for each in self.timelines if budget != self.scenario.budget)
        needed = max(algorithm.population, self.scenario.size or 0, *spent)
        if budget and budget < needed:
            rule = tr("That needs a budget of at least {needed} evaluations, not {budget}.")
            raise InputError(fill(rule, needed=needed, budget=budget))

    @property
    def has_room_for_rival(self) -> bool:
        """A search on the right is never pushed aside; a baseline has nothing to lose."""
        return self.settled and all(each.baseline for each in self.scenario.algorithms[RIGHT:])

    def race(self, rival: Algorithm) -> None:
        """From the start, against the rules on the left."""
        if self.has_room_for_rival:
            algorithms = self.scenario.algorithms[LEFT], rival
            self._begin_one_side(replace(self.scenario, algorithms=algorithms), RIGHT)

    @property
    def can_fork(self) -> bool:
        left = self.timeline_on(LEFT)
        return self.has_room_for_rival and left is not None and not left.run.algorithm.baseline

    def fork(self) -> None:
        """The present moment twice, with the right one ready to have a rule changed."""
        if self.can_fork:
            left = self.timelines[LEFT]
            self._regroup([left, left.fork()], (self.scenario.algorithms[LEFT], left.run.algorithm))
            self.side, self.chosen = RIGHT, None

    def end_race(self) -> None:
        """The side being looked at stays."""
        if self.settled and self.racing:
            kept, algorithm = self.timeline, self.algorithm
            self._regroup([kept] if kept else [], (algorithm,))
            self.side = LEFT
            if kept and algorithm.baseline:  # it needs a budget of its own again
                kept.change(algorithm, max(self.scenario.budget_of(LEFT), kept.run.evaluations))

    def _begin_one_side(self, scenario: Scenario, side: int) -> None:
        """The other side keeps its past, if it is what its rules would give from the start."""
        other = self.timeline_on(1 - side)
        run = other.run if other else None
        if run and (
            run.algorithm.baseline
            or run.changed_midway
            or run.budget != scenario.budget_of(1 - side)
        ):
            other = None
        self._begin(scenario, (None, other) if side == LEFT else (other, None))

    def _regroup(self, timelines: list[Timeline], algorithms: tuple[Algorithm, ...]) -> None:
        self._note_winners()
        self.scenario = replace(self.scenario, algorithms=algorithms)
        if timelines:
            self.playback = Playback(timelines, self.pace)
            self.playback.cursor = timelines[LEFT].run.moment

    def tally(self) -> list[int]:
        """Wins for each hill under the rules on show, the present run's included once decided."""
        self._note_winners()
        return self.stage.tally(self.algorithm)

    def _note_winners(self) -> None:
        for timeline in self.timelines:
            self.stage.note_winner(timeline)

    # Attention

    def look_at(self, side: int) -> None:
        if side != self.side and side < len(self.scenario.algorithms):
            self.side, self.chosen = side, None
