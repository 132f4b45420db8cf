"""A map of heights. A genome is a point (x, y) on it, and its fitness is the height there."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from landscape_ga.core import Array, Grid, InputError, Point, Problem
from landscape_ga.problems.camps import Camps
from landscape_ga.problems.hills import Hills, find_hills
from landscape_ga.problems.pyramids import LEVELS, fractal
from landscape_ga.settings import HEIGHT, SEED, Whole, fresh_seed
lazy from landscape_ga.problems.displays.picture import map_png

LEVEL_COUNT = Whole(1, LEVELS)


class Landscape(Problem):
    """A map. `heights[y, x]` are whole numbers from 0 up, and the origin is top left."""

    name: int | str | None
    optimum: int
    space: Grid
    states: Sequence[Landscape]
    has_whole_values = True
    ends_at_goal = False  # whether the bugs would stay on the summit is part of the lesson

    def __init__(
        self, heights: ArrayLike, name: int | str | None = None, *, built_in: bool = False
    ) -> None:
        self.heights = _checked(heights)
        self.rows: int = self.heights.shape[0]
        self.columns: int = self.heights.shape[1]
        self.points = self.rows * self.columns
        self.lowest, self.optimum = int(self.heights.min()), int(self.heights.max())
        self.space = Grid(self.columns, self.rows)
        self.name = name
        self.built_in = built_in  # whether its name is enough to make it again

    @classmethod
    def fractal(cls, seed: int | None = None, levels: int = LEVELS) -> Landscape:
        """The applet's 400 × 300 map. Fewer levels give the same map with less detail."""
        seed = fresh_seed() if seed is None else SEED.check("seed", seed)
        levels = LEVEL_COUNT.check("levels", levels)
        heights = fractal(seed, levels)
        return cls(heights, seed if levels == LEVELS else f"{seed}:{levels}", built_in=True)

    @property
    def top_of_scale(self) -> int:
        """The height that is drawn white. A plain would be white all over, so it gets headroom."""
        return self.optimum if self.lowest < self.optimum else 5 * self.optimum

    @property
    def recipe(self) -> tuple[int, int] | None:
        """A fractal's seed and levels."""
        seed, _, levels = str(self.name).partition(":")
        return (int(seed), int(levels or LEVELS)) if self.built_in and seed.isdigit() else None

    def is_same_as(self, other: object) -> bool:
        if not isinstance(other, Landscape):
            return False
        return self is other or (self.built_in and other.built_in and self.name == other.name)

    def usual_budget(self, population: int) -> int:
        if self.states:
            return max(len(self.states) * self.period, 10 * population)
        return max(self.points, 100 * population)

    def __repr__(self) -> str:
        return f"<Landscape {self.name}: {self.columns} × {self.rows}, summit {self.optimum}>"

    def _repr_png_(self) -> bytes | None:
        return map_png(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.heights.flags.writeable = False  # as in the original

    @cached_property
    def hills(self) -> Hills:
        return find_hills(self.heights)

    @cached_property
    def camps(self) -> Camps | None:
        """Those on hills A and B, if there are two."""
        if len(hills := self.hills.all) < 2:
            return None
        return Camps(hills[0].summit, hills[1].summit, self.heights.shape)

    @cached_property
    def summits(self) -> Array:
        """A row (x, y) for each point at the greatest height."""
        cells = np.flatnonzero(self.heights == self.optimum)
        return np.column_stack(np.divmod(cells, self.columns)[::-1])

    def height_at(self, point: Point) -> int:
        x, y = point
        across, down = Whole(0, self.columns - 1), Whole(0, self.rows - 1)
        return int(self.heights[down.check("y", y), across.check("x", x)])

    def fitness_of(self, values: Array) -> Array:
        return self.heights[values[:, 1], values[:, 0]]

    def fitness_function(self) -> Callable[[Point], float]:
        # A memoryview looks up (x, y) several times faster than numpy does.
        by_x_and_y: Any = self.heights.T.data
        return by_x_and_y.__getitem__


def _checked(heights: ArrayLike) -> Array:
    """A read-only copy, so that a map cannot change under a run."""
    try:
        grid = np.asarray(heights)
    except ValueError:
        raise InputError("heights must have rows of equal length") from None
    if grid.ndim != 2 or grid.size == 0:
        raise InputError(f"heights must have rows and columns, not the shape {grid.shape}")
    if grid.dtype.kind not in "biuf":
        raise InputError(f"heights must be numbers, not {grid.dtype}")
    in_range = float(grid.min()) >= 0 and float(grid.max()) <= HEIGHT.high  # false if any is NaN
    if not in_range or (grid.dtype.kind == "f" and (grid % 1).any()):
        raise InputError(
            f"heights must be whole numbers from 0 to {HEIGHT.high:,}: "
            "fill gaps, then shift, scale and round them"
        )
    grid = grid.astype(np.int32, order="C")
    grid.flags.writeable = False
    return grid
