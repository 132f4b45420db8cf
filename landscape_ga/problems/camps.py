"""The two camps of a contest: the bugs near summit A, and those near summit B."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from math import dist

import numpy as np

from landscape_ga.core import Array, Point

WIDEST, APART = 60, 2.4  # a camp's radius is at most this, and the summits' distance over that
FOOTHOLD = 0.2  # of the bugs: a camp with fewer has lost


class Side(IntEnum):
    """Whose camp a point lies in, or who has won."""

    A = 0
    B = 1
    NEITHER = 2
    BOTH = 3


class Camps:
    """They go by distance alone, as an audience would, and not by the borders of the hills."""

    def __init__(self, a: Point, b: Point, shape: tuple[int, ...]) -> None:
        self.summits, self._shape = (a, b), shape
        self.radius = min(WIDEST, dist(a, b) / APART)

    @cached_property
    def grid(self) -> Array:
        """[y, x]: a `Side`."""
        grid, reach = np.full(self._shape, Side.NEITHER, np.uint8), int(self.radius) + 1
        for side, (x, y) in enumerate(self.summits):
            left, top = max(x - reach, 0), max(y - reach, 0)
            near = grid[top : y + reach, left : x + reach]
            ys, xs = np.ogrid[top : top + near.shape[0], left : left + near.shape[1]]
            near[np.hypot(xs - x, ys - y) < self.radius] = side
        return grid

    def at(self, point: Point) -> Side:
        return Side(self.grid[point[1], point[0]])

    def sizes(self, cells: Array) -> list[int]:
        """How many of the bugs on these cells are in A, in B, and in neither."""
        return list(np.bincount(self.grid.ravel()[cells], minlength=3).tolist())


def outcome_of(sizes: Sequence[int]) -> Side:
    """Who has won, if a run ends with camps of these `sizes`."""
    a, b = (size >= FOOTHOLD * sum(sizes) for size in sizes[:2])
    return Side.BOTH if a and b else Side.A if a else Side.B if b else Side.NEITHER


def is_decided(sizes: Sequence[int]) -> bool:
    """Whether one camp has died out, and the other has half of all bugs."""
    return min(sizes[:2]) == 0 and 2 * max(sizes[:2]) >= sum(sizes)
