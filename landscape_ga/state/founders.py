"""Placing one's own founders with the mouse."""

from dataclasses import replace
from math import dist
from random import gauss

from landscape_ga.core import Point, Problem
from landscape_ga.engine import check_code, sized_for
from landscape_ga.problems.duel import Duel
from landscape_ga.settings import POPULATION
from landscape_ga.state.experiment import Experiment
from landscape_ga.state.terrain_editor import TerrainEditor

SPRAYED = 2  # founders for each move of the mouse


class FounderPlacer:
    """Gives the scenario its own founders, from when there are two."""

    def __init__(self, experiment: Experiment, editor: TerrainEditor) -> None:
        self._experiment, self._editor = experiment, editor
        self.points: list[Point] = []  # they outlast a return to scattered founders
        self._map: Problem | None = None  # that they were placed on
        self._size: int | None = None  # of the population before them

    def toggle(self) -> None:
        """Begin, which drops the population; or end, and start a run from the founders."""
        experiment, scenario = self._experiment, self._experiment.scenario
        if experiment.placing:
            experiment.placing = False
            if scenario.founders:
                experiment.scatter()
            return
        check_code(*scenario.algorithms)
        sized_for(((0, 0),) * experiment.algorithm.population, experiment.algorithm)  # may refuse
        if not scenario.founders:
            self._size = scenario.size
        are_duels = isinstance(scenario.problem, Duel) and isinstance(self._map, Duel)
        kept = self.points if are_duels or scenario.problem.is_same_as(self._map) else []
        self._map = scenario.problem
        self._set(list(scenario.founders) or kept)
        experiment.placing, self._editor.active = True, False

    def place(self, point: Point) -> None:
        self._set([*self.points, point])

    def spray(self, point: Point, radius: float) -> None:
        space = self._experiment.problem.space
        spots = ([gauss(each, radius / 2) for each in point] for _ in range(SPRAYED))
        self._set([*self.points, *map(space.clipped, spots)][: POPULATION.high])

    def erase(self, point: Point, radius: float) -> None:
        self._set([each for each in self.points if dist(each, point) > radius])

    def clear(self) -> None:
        self._set([])

    def scatter_again(self) -> None:
        """Back to founders at random."""
        points = list(self._experiment.scenario.founders)
        self._map = self._experiment.problem
        self._set([])
        self.points = points
        self._experiment.scatter()

    def _set(self, points: list[Point]) -> None:
        experiment, enough = self._experiment, len(points) >= POPULATION.low
        scenario = replace(experiment.scenario, founders=tuple(points) if enough else ())
        experiment.cancel()
        experiment.clear(scenario if enough else scenario.sized(self._size))
        self.points, experiment.seed_is_used = points, False
