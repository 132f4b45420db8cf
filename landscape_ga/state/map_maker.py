"""Giving an experiment another problem: one that is chosen, built, set up or edited."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from landscape_ga.core import WAITING, Problem, Work
from landscape_ga.engine import (
    CONTEST_BUGS,
    PROBLEMS,
    Scenario,
    Student,
    is_made_for_contest,
    kind_of,
    twin_peaks,
)
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.duel import Duel
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.pyramids import LEVELS
from landscape_ga.settings import fresh_seed
from landscape_ga.state.experiment import Experiment, Mode
from landscape_ga.state.layers import Layer
from landscape_ga.state.tally import Tally
from landscape_ga.state.terrain_editor import TerrainEditor
from landscape_ga.state.view import CONTEST_SPEED, FLAT_OUT

LEVEL_SECONDS = 0.3


class MapMaker:
    """Replaces the experiment's problem. It raises `UnsavedEdits` rather than lose any."""

    def __init__(self, experiment: Experiment, editor: TerrainEditor) -> None:
        self._experiment, self._view, self._editor = experiment, experiment.view, editor
        self.level = LEVELS  # the latest that was built
        self.is_given = False  # whether the map was asked for, and is not just any
        self.clock = 0.0  # seconds, as `AppState.tick` counts them

    def set_problem(self, problem: Problem) -> None:
        """The seed on show stays, so that map and seed can be typed in either order."""
        self._editor.check_kept()
        self._put(problem)
        self._experiment.cancel()
        self._experiment.seed_is_used, self.is_given = False, True

    def set_student(self, name: str, keep_map: bool) -> None:
        """With that student's seed and, unless this one is kept, map. No name ends that."""
        experiment = self._experiment
        if not name.strip():
            experiment.scenario = replace(experiment.scenario, student=None)
            return
        student = Student.named(name)
        if not (keep_map or student.owns(experiment.problem)):
            self.set_problem(student.map)
        if student.seed != experiment.scenario.seed:
            experiment.cancel()
            experiment.prepare(seed=student.seed)
        experiment.scenario, self.is_given = replace(experiment.scenario, student=student), keep_map

    def choose_problem(self, name: str) -> None:
        """One of the papers', or else a landscape; unless that is what is being searched."""
        if name != kind_of(self._experiment.problem):
            self.set_problem(PROBLEMS.get(name) or Landscape.fractal())

    def open(self, scenario: Scenario) -> None:
        """Begin its runs, on the map at hand if that is the same."""
        student = self._experiment.scenario.student
        if not scenario.problem.is_same_as(self._experiment.problem):
            self.set_problem(scenario.problem)
        self._experiment.begin(replace(scenario, problem=self._experiment.problem, student=student))
        self._view.side = len(scenario.algorithms) - 1

    def build_map(self) -> None:
        self._editor.check_kept()
        self.is_given = False
        self._experiment.start(Mode.BUILDING, self._building(fresh_seed()))

    def set_contest(self, landscape: Landscape, size: int | None = None) -> None:
        """A map that is made for a contest, with the bugs and the speed that suit one."""
        size = size or CONTEST_BUGS
        self._experiment.scenario.on(landscape).sized(size)  # raises before the old map is gone
        self.set_problem(landscape)
        self._experiment.prepare(size)
        self._view.layers -= {Layer.FOG}
        is_genitor = self._experiment.counts_births
        self._view.speed = CONTEST_SPEED if is_genitor else self._experiment.scenario.usual_speed

    def set_twin_peaks(self, size: int | None = None) -> None:
        student = self._experiment.scenario.student
        self.set_contest(
            student.twin_peaks if student else twin_peaks(self._experiment.problem), size
        )

    def change_duel(self, key: str, value: Any) -> None:
        """The same seed starts again on the new ground, so that its founders can be seen."""
        experiment, duel = self._experiment, self._experiment.problem
        if isinstance(duel, Duel) and getattr(duel.settings, key) != value:
            had_bugs = experiment.mode is not Mode.EMPTY
            experiment.clear(experiment.scenario)  # which ends a vote that was put to the test
            founders, view, before = experiment.scenario.founders, self._view, replace(self._view)
            self.set_problem(Duel(replace(duel.settings, **{key: value})))
            experiment.scenario = replace(experiment.scenario, founders=founders)
            view.zoom, view.contest = before.zoom, before.contest
            view.votes_a, view.votes_b = before.votes_a, before.votes_b
            if had_bugs:
                experiment.scatter()

    def toggle_editing(self) -> None:
        self._experiment.halt()
        self._editor.active = bool(self._experiment.display.terrain) and not self._editor.active
        if self._editor.active:
            self._view.layers -= {Layer.FOG}
            self._experiment.placing = False

    def edit(self, change: Callable[[TerrainEditor], None]) -> None:
        """The population goes, but the seed stays: the same run can try the new ground."""
        experiment, editor = self._experiment, self._editor
        change(editor)
        if editor.landscape is not experiment.display.map:
            experiment.cancel()
            experiment.seed_is_used = False
            scenario = experiment.scenario
            self._show(replace(scenario.on(editor.landscape), founders=scenario.founders))

    def _building(self, seed: int) -> Work[None]:
        self._experiment.renew_seed()
        first = 1 if self._view.animated else LEVELS
        for self.level in range(first, LEVELS + 1):
            self._put(Landscape.fractal(seed, self.level))
            until = self.clock + LEVEL_SECONDS
            while self.level < LEVELS and self.clock < until:
                yield WAITING

    def _put(self, problem: Problem) -> None:
        before, view = self._experiment.scenario, self._view
        self._show(scenario := before.on(problem))
        self._editor.reset(self._experiment.display.map)
        self._experiment.placing = False
        view.zoom, view.contest = None, is_made_for_contest(problem)
        view.votes_a = view.votes_b = 0
        if scenario.usual_speed != before.usual_speed and view.speed != FLAT_OUT:
            view.speed = scenario.usual_speed

    def _show(self, scenario: Scenario) -> None:
        """What was found out about the old map goes with it."""
        self._experiment.clear(scenario)
        self._experiment.display, self._experiment.tally = display_of(scenario.problem), Tally()
        self._view.guesses = ()
