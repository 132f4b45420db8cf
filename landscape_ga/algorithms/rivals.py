"""The optimisers that come with the program. Each is a file in assets/examples, as a user's is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
lazy from runpy import run_path

from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.core import OwnCode, Problem
from landscape_ga.core.assets import EXAMPLES


def _search_in(filename: str, *arguments: Any) -> None:
    run_path(str(EXAMPLES / filename))["search"](*arguments)


@dataclass(frozen=True)
class Rival(Optimiser):
    """It is known by its name, so that a scenario needs no recording of it."""

    @property
    def own_code(self) -> Sequence[OwnCode]:
        return ()

    def is_quick(self, problem: Problem) -> bool:
        return problem.has_whole_values and problem.space.variables == 2

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.name)


class DifferentialEvolution(Rival):
    """Tries each point against a third, shifted by the difference between two others."""

    name, title = "de", "Differential evolution"


class ParticleSwarm(Rival):
    """Points fly, each drawn to its own best place and to that of the swarm."""

    name, title = "pso", "Particle swarm"


class Annealing(Rival):
    """One point wanders. While it is hot, it also accepts steps for the worse."""

    name, title = "annealing", "Simulated annealing"


RIVALS = [
    kind(partial(_search_in, f"{kind.name}.py"))
    for kind in (DifferentialEvolution, ParticleSwarm, Annealing)
]
