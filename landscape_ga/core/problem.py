"""What a search problem offers to algorithms and runs."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import TYPE_CHECKING, Any

import numpy as np

from landscape_ga.core.bugs import Array, Genome
from landscape_ga.core.own_code import OwnCode
from landscape_ga.core.space import Random, Space

HOPELESS = -1e100  # the fitness of an infinitely bad value, so that means can still be taken


class Problem:
    """Gives each genome in its `space` a fitness. Higher is better."""

    if TYPE_CHECKING:  # a subclass may store these, or work them out

        @property
        def name(self) -> Any: ...  # as the command line takes it

        @property
        def space(self) -> Space: ...

        @property
        def optimum(self) -> float | None: ...  # the best value, if it is known

    sign = 1  # -1 if it is minimised: fitness is then minus the value
    tolerance: float = 0  # a value so near the optimum counts as it
    ends_at_goal = True  # whether a run ends once it has found the optimum
    rounds = False  # whether a value's last digits depend on the machine
    has_whole_values = False
    own_code: Sequence[OwnCode] = ()  # that measures a genome, if that is the user's
    states: Sequence[Problem] = ()  # the problems that it is in turn, if it changes with time
    period = 2000  # the evaluations that each state lasts

    @property
    def goal(self) -> float:
        """The fitness from which the optimum counts as found."""
        return inf if self.optimum is None else self.sign * self.optimum - self.tolerance

    def fitness_of(self, values: Array) -> Array:
        """The fitness of many genomes at once, a row each."""
        raise NotImplementedError

    def fitness_function(self) -> Callable[[Genome], float]:
        """The same for one genome at a time."""
        return lambda genome: self.fitness_of(np.array([genome])).item()

    def fitness_around(self, strings: Array) -> Array | None:
        """The fitness of all strings one flip from these; None unless it has a short cut."""
        return None

    def value(self, fitness: float) -> float:
        """What a fitness means in the problem's own terms."""
        return fitness

    def state(self, moves: int) -> Problem:
        """The problem as it is after so many changes."""
        return self.states[moves % len(self.states)] if self.states else self

    def starting_points(self, count: int, random: Random) -> Iterable[Genome]:
        """Where so many founders must start. If nowhere, they are scattered."""
        return ()

    def usual_budget(self, population: int) -> int:
        raise NotImplementedError

    def is_same_as(self, other: object) -> bool:
        return self == other
