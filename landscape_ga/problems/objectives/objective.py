"""What all these problems share. Each is a frozen dataclass of settings, with a formula."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist, floor, inf
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from landscape_ga.core import HOPELESS, Array, Genome, Point, Random
from landscape_ga.problems.landscape import Landscape
from landscape_ga.settings import check_settings

NO_MAP = Landscape(np.zeros((3, 4), int))  # all bugs stand on its first point


@dataclass(frozen=True)
class Objective:
    """Searches always want a high fitness, so that of a minimised problem is minus its value.

    Unless a subclass says otherwise, the variables are `variables` bits, and it is maximised.
    """

    name: ClassVar[str]  # as `--problem` takes it
    title: ClassVar[str]
    is_map: ClassVar[bool] = False
    ends_at_goal: ClassVar[bool] = True
    rounds: ClassVar[bool] = False  # whether a value's last digits depend on the machine
    worst: ClassVar[float] = HOPELESS  # the fitness that stands for an infinite value
    evaluations: ClassVar[int] = 500_000  # that its paper allows
    usual_speed: ClassVar[float] = 10_000

    if TYPE_CHECKING:  # a subclass may work these out, or make them settings

        @property
        def variables(self) -> int: ...
        @property
        def optimum(self) -> float | None: ...

    def __post_init__(self) -> None:
        check_settings(self)

    def evaluate(self, values: Array) -> Array:
        """The true values of many genomes, a row each."""
        raise NotImplementedError

    # The variables

    @property
    def whole(self) -> bool:
        return True

    @property
    def reaches_high(self) -> bool:
        return False

    @property
    def bits(self) -> int:
        return 1

    @property
    def unit(self) -> int:
        return 1

    @property
    def density(self) -> float:
        return 0.5

    @cached_property
    def bounds(self) -> Array:
        return np.repeat([[0], [2**self.bits]], self.variables, axis=1)

    def random_genome(self, random: Random) -> Genome:
        low, high = self.bounds.tolist()
        if self.bits == 1 and self.whole:
            density, ends = self.density, zip(low, high, strict=True)
            return tuple([end - 1 if random() < density else least for least, end in ends])
        reals = [least + random() * (end - least) for least, end in zip(low, high, strict=True)]
        return tuple(map(floor, reals) if self.whole else reals)

    def mutated(self, genome: Genome, reach: int, random: Random) -> Genome:
        """Of real variables. `reach` counts the steps that their bits would take."""
        low, high = self.bounds
        far = reach * (high - low) / 2**self.bits
        start, end = np.maximum(genome - far, low), np.minimum(genome + far, high)
        return tuple((start + (end - start) * [random() for _ in genome]).tolist())

    def distance(self, one: Genome, other: Genome) -> float:
        return dist(one, other)

    # Values and fitness

    @property
    def sign(self) -> int:
        return 1

    @property
    def tolerance(self) -> float:
        """A value so near the optimum counts as it."""
        return 0

    @property
    def goal(self) -> float:
        return inf if self.optimum is None else self.sign * self.optimum - self.tolerance

    def fitness_of(self, values: Array) -> Array:
        return self.as_fitness(self.evaluate(values))

    def as_fitness(self, values: Array) -> Array:
        signed = values if self.sign > 0 else -values
        return np.maximum(signed, self.worst) if signed.dtype.kind == "f" else signed

    def fitness_function(self) -> Callable[[Genome], float]:
        return lambda genome: self.fitness_of(np.array([genome])).item()

    def fitness_around(self, strings: Array) -> Array | None:
        return None

    def value(self, fitness: float) -> float:
        return self.sign * (-inf if fitness <= self.worst else fitness) + 0  # which is never -0.0

    # Time

    @property
    def states(self) -> Sequence[Objective]:
        return ()

    @property
    def period(self) -> int:
        return self.evaluations

    def usual_budget(self, population: int) -> int:
        return max(self.evaluations, 10 * population)

    # Showing it

    @property
    def map(self) -> Landscape:
        return NO_MAP

    @property
    def has_map(self) -> bool:
        return False

    def places(self, values: Array) -> Array:
        """The points of its map at which these genomes stand."""
        return np.zeros((len(values), 2), int)

    def place(self, genome: Genome) -> Point:
        x, y = self.places(np.array([genome]))[0].tolist() if self.has_map else (0, 0)
        return x, y

    def is_same_as(self, other: Any) -> bool:
        return bool(self == other)


AnyProblem = Landscape | Objective
