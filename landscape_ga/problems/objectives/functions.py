"""Functions of real variables, to be minimised: the sphere, and those of Sano and others."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from landscape_ga.core import Array, Space
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import Whole, setting


@dataclass(frozen=True)
class RealFunction(Objective):
    """A function of any number of real variables, each with the same range."""

    reach: ClassVar[float]  # each variable lies within so much of 0
    evaluations = 512 * 1001  # the founders and 1,000 generations
    rounds = True
    sign, optimum, tolerance = -1, 0, 1e-7

    dimensions: int = setting(
        30, Whole(2, 500), "Dimensions", "How many variables. With 2, the function is a map."
    )

    @cached_property
    def space(self) -> Space:
        return Space.of(self.dimensions, -self.reach, self.reach, whole=False, bits=10)


class Sphere(RealFunction):
    """A bowl: every slope leads to the minimum."""

    name, title, reach = "sphere", "Sphere", 5.12

    def evaluate(self, x: Array) -> Array:
        return _total(x * x)


class Rastrigin(RealFunction):
    """A bowl with a dent at every whole number. Each variable can be improved by itself."""

    name, title, reach = "rastrigin", "Rastrigin", 5.12

    def evaluate(self, x: Array) -> Array:
        # 10 - 10 cos 2πx is 20 sin² πx. The sine of a small angle is quicker, and more exact.
        return _total(x * x) + 20 * _total(np.sin(np.pi * (x - np.rint(x))) ** 2)


class Griewank(RealFunction):
    """A wide bowl with fine ripples that tie the variables together."""

    name, title, reach = "griewank", "Griewank", 512

    def evaluate(self, x: Array) -> Array:
        ripples = np.cos(x / np.sqrt(np.arange(1, self.dimensions + 1))).prod(axis=1)
        return 1 + _total(x * x) / 4000 - ripples


class Schwefel(RealFunction):
    """The lowest valley lies near a corner, far from the second lowest."""

    name, title, reach = "schwefel", "Schwefel", 512

    @cached_property
    def tolerance(self) -> float:  # type: ignore[override]
        return 2e-4 * self.dimensions  # its minimum is not quite 0, nor on the grid of 10 bits

    def evaluate(self, x: Array) -> Array:
        return _total(418.98289 + x * np.sin(np.sqrt(np.abs(x))))


class Ridge(RealFunction):
    """One long valley that runs along no axis."""

    name, title, reach = "ridge", "Ridge", 64

    def evaluate(self, x: Array) -> Array:
        return _total(x.cumsum(axis=1) ** 2)


class Rosenbrock(RealFunction):
    """A narrow, curved valley, which ties every variable to the first."""

    name, title, reach = "rosenbrock", "Rosenbrock", 2.048

    def evaluate(self, x: Array) -> Array:
        first, others = x[:, :1], x[:, 1:]
        return _total(100 * (first - others**2) ** 2 + (others - 1) ** 2)


def _total(terms: Array) -> Array:
    return terms.sum(axis=1)
