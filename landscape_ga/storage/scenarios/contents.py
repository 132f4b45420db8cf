"""What a scenario file holds."""

from dataclasses import dataclass, field, replace

from landscape_ga.core import Algorithm, Bug, Point, Work
from landscape_ga.engine.run import Run, SavedPopulation
from landscape_ga.engine.scenario import Scenario
from landscape_ga.settings import Whole
from landscape_ga.state.app_state import AppState
from landscape_ga.state.layers import USUAL_LAYERS, Angle, Layer
from landscape_ga.state.playback import Pace
from landscape_ga.state.stage import Zoom

SCENARIO_VERSION = 2
STEPS_LATER = Whole(0, 9)  # that can follow an evaluation without making another


@dataclass(frozen=True)
class SavedRun:
    """One side's run."""

    changes: dict[int, Algorithm]  # its rules, by their first step
    population: SavedPopulation | None = None  # at the saved moment, to check the replay by
    origin: SavedPopulation | None = None  # where it begins, if not with founders
    founder: Bug | None = None  # the first, which is the same on every machine

    @classmethod
    def of(cls, run: Run) -> SavedRun:
        founder = None if run.origin else run.founders[0]
        return cls(run.changes.copy(), run.saved_population(), run.origin, founder)

    @property
    def last_rules(self) -> Algorithm:
        return self.changes[max(self.changes)]

    def without_past(self) -> SavedRun:
        """It begins with the saved population."""
        assert self.population
        steps = self.population.steps
        changes = {max(step - steps, 0): self.changes[step] for step in sorted(self.changes)}
        return SavedRun(changes, origin=self.population)


@dataclass(frozen=True)
class Look:
    """How the window shows it."""

    layers: frozenset[Layer] = USUAL_LAYERS
    angle: Angle = field(default_factory=Angle)
    part: Zoom | None = None
    pace: Pace = field(default_factory=Pace)
    side: int = 0
    chosen: Bug | None = None
    guesses: tuple[Point, ...] = ()
    contest: bool = False
    schema: str = ""


@dataclass(frozen=True)
class SavedScenario:
    scenario: Scenario  # with each side's last rules, which a new population gets
    courses: tuple[SavedRun, ...]
    moment: int | None = None  # None: there is a map, but no population yet
    look: Look = field(default_factory=Look)

    @classmethod
    def new(cls, scenario: Scenario) -> SavedScenario:
        courses = tuple(SavedRun({0: each}) for each in scenario.algorithms)
        return cls(scenario, courses, look=Look(pace=Pace(scenario.usual_speed)))

    @classmethod
    def of(cls, bench: AppState) -> SavedScenario:
        stage, pace = bench.stage, bench.pace.copy()
        view = bench.layers, bench.angle, stage.part, pace, bench.side, bench.chosen
        saved = replace(
            cls.new(bench.scenario),
            look=Look(*view, (*stage.guesses,), stage.contest, bench.schema),
        )
        if not bench.playback:
            return saved
        courses = tuple(SavedRun.of(each.run) for each in bench.timelines)
        return replace(saved, courses=courses, moment=bench.playback.cursor)

    def starting(self, side: int) -> Work[Run]:
        """With its changes of rules lying ahead."""
        scenario, course = self.scenario, self.courses[side]
        # A baseline that has outlasted its race may have spent more than its own budget.
        spent = course.population.evaluations if course.population else 0
        budget = max(scenario.budget_of(side), spent if course.last_rules.baseline else 0)
        run = Run(
            scenario.problem,
            course.changes[0],
            scenario.seed,
            budget,
            scatter=False,
            origin=course.origin,
        )
        run.changes = course.changes.copy()
        if course.population and spent <= budget:  # which may have been lowered to just that
            run.budget_since = course.population.steps
        yield from run.scattering()
        return run

    @property
    def sides(self) -> list[int]:
        """The searches first, since a baseline goes only as far as they do."""
        return sorted(
            range(len(self.courses)), key=lambda side: self.courses[side].last_rules.baseline
        )

    def without_past(self, side: int) -> SavedScenario:
        courses = [*self.courses]
        courses[side] = courses[side].without_past()
        stills = filter(None, (each.population or each.origin for each in courses))
        moment = min(self.moment or 0, max(each.moment for each in stills))
        return replace(self, courses=tuple(courses), moment=moment)
