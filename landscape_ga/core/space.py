"""Search spaces: the variables of a problem, their ranges, and how they are coded in bits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import dist, floor, sqrt
from typing import Any

import numpy as np

from landscape_ga.core.bugs import Array, Genome

type Point = tuple[int, int]
type Random = Callable[[], float]  # uniform on [0, 1)


@dataclass(eq=False)
class Space:
    """A box of variables. A genome is a tuple with a value for each."""

    low: Array  # included
    high: Array  # excluded
    whole: bool = True  # whether the variables are whole numbers
    bits: int = 1  # for each variable, under algorithms that work on bits
    unit: int = 1  # bits that mutate and cross over together: 2 for a board's colour
    density: float = 0.5  # the share of ones in a random string
    reaches_high: bool = False  # whether a real variable's top code stands for `high` after all

    @classmethod
    def of(cls, variables: int, low: float = 0, high: float = 2, **more: Any) -> Space:
        """So many variables with the same range; by default, bits."""
        return cls(np.full(variables, low), np.full(variables, high), **more)

    @property
    def variables(self) -> int:
        return len(self.low)

    def random_genome(self, random: Random) -> Genome:
        ranges = zip(self.low.tolist(), self.high.tolist(), strict=True)
        if self.bits == 1 and self.whole:
            return tuple([high - 1 if random() < self.density else low for low, high in ranges])
        reals = [low + random() * (high - low) for low, high in ranges]
        return tuple(map(floor, reals) if self.whole else reals)

    def mutated(self, genome: Genome, reach: int, random: Random) -> Genome:
        """`reach` counts the steps that the variables' bits would take."""
        far = reach * (self.high - self.low) / 2**self.bits
        start, end = np.maximum(genome - far, self.low), np.minimum(genome + far, self.high)
        values = start + (end - start) * [random() for _ in genome]
        return self.clipped(np.floor(values)) if self.whole else tuple(values.tolist())

    @cached_property
    def bounds(self) -> list[tuple[Any, Any]]:
        """The lowest and the highest value of each variable."""
        return list(zip(self.low.tolist(), (self.high - self.whole).tolist(), strict=True))

    def fitted(self, numbers: list[float]) -> tuple[Genome, bool]:
        """Any numbers as a genome, rounded if need be; and whether they lay outside."""
        genome = tuple(map(round, numbers) if self.whole else numbers)
        for value, (low, high) in zip(genome, self.bounds):  # noqa: B905, which would be slower
            if not low <= value <= high:
                return self.clipped(numbers), True
        return genome, False

    def clipped(self, genome: Genome) -> Genome:
        """The nearest genome inside it."""
        values = np.clip(genome, self.low, self.high - self.whole)
        return tuple((np.rint(values).astype(int) if self.whole else values).tolist())

    def distance(self, one: Genome, other: Genome) -> float:
        return dist(one, other)


class Grid(Space):
    """The points (x, y) of a map, each with its neighbours."""

    def __init__(self, columns: int, rows: int) -> None:
        bits = max((max(columns, rows) - 1).bit_length(), 9)  # enough for each point
        super().__init__(np.zeros(2, int), np.array([columns, rows]), bits=bits)
        self.columns, self.rows = columns, rows

    def random_genome(self, random: Random) -> Point:
        return floor(random() * self.columns), floor(random() * self.rows)

    def mutated(self, genome: Point, reach: int, random: Random) -> Point:
        """Any point within reach along both axes. None is pushed onto the map's edge."""
        xs, ys = self._within(genome, reach)
        return xs[floor(random() * len(xs))], ys[floor(random() * len(ys))]

    def clipped(self, genome: Genome) -> Point:
        """As any space does it, but ten times as fast."""
        x, y = genome
        return round(min(max(x, 0), self.columns - 1)), round(min(max(y, 0), self.rows - 1))

    def neighbours(self, genome: Point) -> list[Point]:
        """Up to eight, in reading order."""
        xs, ys = self._within(genome, 1)
        return [(x, y) for y in ys for x in xs if (x, y) != genome]

    def distance(self, one: Point, other: Point) -> float:
        return sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2)

    def _within(self, point: Point, reach: int) -> tuple[range, range]:
        x, y = point
        xs = range(max(x - reach, 0), min(x + reach + 1, self.columns))
        return xs, range(max(y - reach, 0), min(y + reach + 1, self.rows))
