"""What the simple searches share that a genetic algorithm has to beat."""

from collections.abc import Sequence
from typing import ClassVar

from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.operators.founders import scattering
from landscape_ga.core import USUAL_SPEED, Bug, Coding, Founding, Problem, World


class Baseline:
    baseline: ClassVar[bool] = True
    usual_speed: ClassVar[float] = USUAL_SPEED
    population = 1

    def coding(self, problem: Problem) -> Coding | None:
        return None

    def founding(self, world: World) -> Founding:
        return scattering(1, world)


class BaselineSearch:
    """It never forgets its best point, which is therefore its result. Only a budget ends it."""

    cost = 0

    def __init__(self, founders: Sequence[Bug]) -> None:
        self.bugs = sorted(founders)
        self.birth: Born | None = None

    def keep(self, newcomer: Bug, *wanted: Bug | None) -> list[Bug]:
        """Keep only the wanted bugs, and return the others."""
        everyone = [*self.bugs, newcomer]
        self.bugs[:] = sorted([bug for bug in everyone if bug in wanted])
        return [bug for bug in everyone if bug not in wanted]

    def reason_to_stop(self, world: World) -> str | None:
        return None

    def remeasure(self, world: World) -> None:
        self.bugs[:] = sorted(world.measure(bug.genome) for bug in self.bugs)

    def adopt(self, rules: object, world: World) -> None:
        """There are no settings."""
