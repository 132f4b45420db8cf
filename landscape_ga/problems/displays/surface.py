"""The display of a function of two variables."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
lazy from PIL import Image

from landscape_ga.core import Array, Genome, Point, complete, number, tr, tr_noop
from landscape_ga.problems.displays.display import Display
from landscape_ga.problems.displays.survey import grid_of, surveying, variables_at
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.problems.objectives.own import Function

SIDE, TOP = 512, 1000  # of its map, and its greatest height


class Relief(NamedTuple):
    """A function's map, and what its heights stand for."""

    map: Landscape
    fitness: Array  # on a grid, which may be coarser than the map
    knee: float  # up to so far below the best, the scale is about even
    span: float  # the logarithm of its range


class SurfaceDisplay(Display):
    """A function as a map: the better the value, the higher the ground, on a logarithmic scale."""

    problem: Objective
    has_map = True
    picture_name = tr_noop("the map")

    def __init__(self, problem: Objective) -> None:
        super().__init__(problem)
        if problem.own_code:  # its optimum may lie between the points of the grid
            self.optimum_tag = tr_noop("best on this map")

    @property
    def map(self) -> Landscape:  # type: ignore[override]
        return _relief(self.problem).map

    def spots(self, values: Array) -> Array:
        """As in a graph, y grows upwards."""
        space = self.problem.space
        return ((values - space.low) / (space.high - space.low) * [1, -1] + [0, 1]) * SIDE

    def places(self, values: Array) -> Array:
        spots = self.spots(values + 0.5 * self.problem.space.whole)
        return np.clip(spots.astype(int), 0, SIDE - 1)

    def place(self, genome: Genome) -> Point:
        x, y = self.places(np.array(genome)).tolist()
        return x, y

    def genome_at(self, point: Point) -> Genome:
        return tuple(variables_at(np.add(point, 0.5) / SIDE, self.problem.space).tolist())

    def usual_speed(self, on_terrain: float) -> float:
        return on_terrain if self.problem.own_code else 1000

    def scale_label(self, height: int) -> str:
        relief = _relief(self.problem)
        depth = relief.knee * np.expm1((1 - height / TOP) * relief.span)
        best = relief.fitness.max() if self.problem.own_code else 0
        digits = 3 if self.problem.own_code else 2
        return number(float(f"{self.problem.value(best - depth):.{digits}g}"))

    def status(self, pointer: Point | None, height: int | None, foggy: bool) -> str:
        if not pointer:
            return super().status(pointer, height, foggy)
        fitness = _relief(self.problem).fitness
        column, row = place = np.array(pointer) * len(fitness) // SIDE
        values = variables_at(place / len(fitness), self.problem.space)
        figures = *values, self.problem.value(fitness[row, column])
        return tr("x {0}   y {1}   value {2}", *(float(f"{each:.3g}") for each in figures))


@lru_cache(maxsize=32)
def _relief(problem: Objective) -> Relief:
    if isinstance(problem, Function):
        complete(surveying(problem))
        fitness = np.asarray(problem.survey)
    else:
        fitness = problem.fitness_of(grid_of(SIDE, problem.space)).reshape(SIDE, SIDE)
    known = fitness > problem.worst
    depths = np.where(known, fitness.max() / 2 - fitness / 2, 0)  # halved, so as not to overflow
    knee = float(np.quantile(depths[depths > 0][::7], 0.05)) if depths.any() else 1
    depths = np.log(knee + depths) - np.log(knee)
    shares = np.where(known, 1 - depths / (depths.max() or 1), 0).astype(np.float32)
    way = Image.Resampling.NEAREST if problem.space.whole else Image.Resampling.BILINEAR
    heights = np.floor(TOP * np.asarray(Image.fromarray(shares).resize((SIDE, SIDE), way)) + 1e-6)
    return Relief(Landscape(heights, problem.name), fitness, 2 * knee, float(depths.max()))
