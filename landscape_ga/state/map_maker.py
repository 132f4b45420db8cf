"""Giving an experiment another problem: one that is chosen, built, searched for or edited."""

from collections.abc import Callable
from dataclasses import replace

from landscape_ga.core import WAITING, Problem, Work
from landscape_ga.engine import PROBLEMS, Scenario, finding_twin_peaks, kind_of
from landscape_ga.problems.displays import display_of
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
        self.clock = 0.0  # seconds, as `AppState.tick` counts them

    def set_problem(self, problem: Problem) -> None:
        """The seed on show stays, so that map and seed can be typed in either order."""
        self._editor.check_kept()
        self._put(problem)
        self._experiment.cancel()
        self._experiment.seed_is_used = False

    def choose_problem(self, name: str) -> None:
        """One of the papers', or else a landscape; unless that is what is being searched."""
        if name != kind_of(self._experiment.problem):
            self.set_problem(PROBLEMS.get(name) or Landscape.fractal())

    def open(self, scenario: Scenario) -> None:
        """Begin its runs, on the map at hand if that is the same."""
        if not scenario.problem.is_same_as(self._experiment.problem):
            self.set_problem(scenario.problem)
        self._experiment.begin(replace(scenario, problem=self._experiment.problem))
        self._view.side = len(scenario.algorithms) - 1

    def build_map(self) -> None:
        self._editor.check_kept()
        self._experiment.start(Mode.BUILDING, self._building(fresh_seed()))

    def find_twin_peaks(self) -> None:
        self._editor.check_kept()
        self._editor.active = False
        self._view.layers |= {Layer.HILLS}
        self._experiment.halt()  # the run is kept until there is a map to replace it
        self._experiment.start(Mode.FINDING, self._finding())

    def toggle_editing(self) -> None:
        self._experiment.halt()
        self._editor.active = bool(self._experiment.display.terrain) and not self._editor.active
        if self._editor.active:
            self._view.layers -= {Layer.FOG}

    def edit(self, change: Callable[[TerrainEditor], None]) -> None:
        """The population goes, but the seed stays: the same run can try the new ground."""
        experiment, editor = self._experiment, self._editor
        change(editor)
        if editor.landscape is not experiment.display.map:
            experiment.cancel()
            experiment.seed_is_used = False
            self._show(replace(experiment.scenario, problem=editor.landscape))

    def _building(self, seed: int) -> Work[None]:
        self._experiment.renew_seed()
        first = 1 if self._view.animated else LEVELS
        for self.level in range(first, LEVELS + 1):
            self._put(Landscape.fractal(seed, self.level))
            until = self.clock + LEVEL_SECONDS
            while self.level < LEVELS and self.clock < until:
                yield WAITING

    def _finding(self) -> Work[None]:
        landscape = yield from finding_twin_peaks()
        self._experiment.renew_seed()
        self._put(landscape)
        self._view.twin_peaks, self._view.speed = True, CONTEST_SPEED

    def _put(self, problem: Problem) -> None:
        before, view = self._experiment.scenario, self._view
        self._show(scenario := before.on(problem))
        self._editor.reset(self._experiment.display.map)
        view.zoom = None
        if scenario.usual_speed != before.usual_speed and view.speed != FLAT_OUT:
            view.speed = scenario.usual_speed

    def _show(self, scenario: Scenario) -> None:
        """What was found out about the old map goes with it."""
        self._experiment.clear(scenario)
        self._experiment.display, self._experiment.tally = display_of(scenario.problem), Tally()
        self._view.guesses, self._view.twin_peaks = (), False
