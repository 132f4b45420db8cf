"""What the papers' problems share. Each is a frozen dataclass of settings, with a formula."""

from dataclasses import dataclass
from math import inf
from typing import ClassVar

import numpy as np

from landscape_ga.core import HOPELESS, Array, Problem
from landscape_ga.settings import Settings
lazy from landscape_ga.problems.displays.picture import map_png


@dataclass(frozen=True)
class Objective(Settings, Problem):
    """A problem given by a formula. A subclass has a `space`, an `optimum` and `evaluate`."""

    worst: ClassVar[float] = HOPELESS  # the fitness that stands for an infinite value
    evaluations: ClassVar[int] = 500_000  # that its paper allows
    usual_speed: ClassVar[float] = 10_000

    def evaluate(self, values: Array) -> Array:
        """The true values of many genomes, a row each."""
        raise NotImplementedError

    def fitness_of(self, values: Array) -> Array:
        return self.as_fitness(self.evaluate(values))

    def as_fitness(self, values: Array) -> Array:
        signed = values if self.sign > 0 else -values
        return np.maximum(signed, self.worst) if signed.dtype.kind == "f" else signed

    def value(self, fitness: float) -> float:
        return self.sign * (-inf if fitness <= self.worst else fitness) + 0  # which is never -0.0

    def usual_budget(self, population: int) -> int:
        return max(self.evaluations, 10 * population)

    def _repr_png_(self) -> bytes | None:
        return map_png(self)
