"""The display of a function of two variables."""

from functools import cache

import numpy as np

from landscape_ga.core import Array, Genome, Point, number, tr, tr_noop
from landscape_ga.problems.displays.display import Display
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.functions import RealFunction

SIDE, TOP = 512, 1000  # of its map, and its greatest height


class SurfaceDisplay(Display):
    """A function as a map: the lower the value, the higher the ground, on a logarithmic scale."""

    problem: RealFunction
    has_map = True
    picture_name = tr_noop("the map")

    def __init__(self, problem: RealFunction) -> None:
        super().__init__(problem)
        self.map, self._knee, self._span = _survey(problem)

    def spots(self, values: Array) -> Array:
        """As in a graph, y grows upwards."""
        return (values * [1, -1] / self.problem.reach + 1) * SIDE / 2

    def places(self, values: Array) -> Array:
        return np.clip(self.spots(values).astype(int), 0, SIDE - 1)

    def place(self, genome: Genome) -> Point:
        x, y = self.places(np.array(genome)).tolist()
        return x, y

    def genome_at(self, point: Point) -> Genome:
        return tuple(_variables_at(np.add(point, 0.5), self.problem).tolist())

    def usual_speed(self, on_terrain: float) -> float:
        return 1000

    def scale_label(self, height: int) -> str:
        return number(float(f"{self._knee * np.expm1((1 - height / TOP) * self._span):.2g}"))

    def status(self, pointer: Point | None, height: int | None, foggy: bool) -> str:
        if not pointer:
            return super().status(pointer, height, foggy)
        values = _variables_at(np.array([pointer]), self.problem)
        figures = (float(f"{each:.3g}") for each in (*values[0], *self.problem.evaluate(values)))
        return tr("x {0}   y {1}   value {2}", *figures)


def _variables_at(points: Array, function: RealFunction) -> Array:
    return (points * 2 / SIDE - 1) * function.reach * [1, -1]


@cache
def _survey(function: RealFunction) -> tuple[Landscape, float, float]:
    """Its map; the value below which the scale is about even; and the logarithm of its range."""
    points = np.indices((SIDE, SIDE))[::-1].reshape(2, -1).T
    values = function.evaluate(_variables_at(points, function)).reshape(SIDE, SIDE)
    knee = float(np.quantile(values[::5, ::5], 0.05))
    depths = np.log1p((values - values.min()) / knee)
    heights = np.floor(TOP * (1 - depths / depths.max()) + 1e-6)
    return Landscape(heights, function.name), knee, float(depths.max())
