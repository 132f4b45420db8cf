"""A map, and what people have found out about it so far."""

from collections import Counter
from functools import cached_property

from landscape_ga.core import Point
from landscape_ga.problems.hills import Hills, find_hills
from landscape_ga.problems.landscape import Landscape


class Stage:
    def __init__(self, landscape: Landscape) -> None:
        self.landscape = landscape
        self.guesses: dict[Point, int] = {}  # points measured by clicking in the fog
        self.winners: dict[int, int] = {}  # the winning hill by seed, so a replay counts once

    @cached_property
    def hills(self) -> Hills:
        return find_hills(self.landscape)

    def height_at(self, point: Point) -> int:
        x, y = point
        return int(self.landscape.heights[y, x])

    def guess(self, point: Point) -> None:
        self.guesses.pop(point, None)  # the latest guess stays last
        self.guesses[point] = self.height_at(point)

    def tally(self) -> list[int]:
        """Wins for each hill."""
        wins = Counter(self.winners.values())
        return [wins[hill] for hill in range(len(self.hills.all))]
