"""What a search problem offers."""

from collections.abc import Callable, Sequence
from typing import Protocol

from landscape_ga.core.bugs import Array, Genome

Point = tuple[int, int]


Random = Callable[[], float]  # uniform on [0, 1)


HOPELESS = -1e100  # the fitness of an infinitely bad value, so that means can still be taken


class Problem(Protocol):
    """Gives each genome a fitness. Higher is better."""

    @property
    def is_map(self) -> bool:
        """Whether its genomes are grid points, each with neighbours."""

    @property
    def optimum(self) -> float | None:
        """The best value, if it is known."""

    @property
    def goal(self) -> float:
        """The fitness from which the optimum counts as found."""

    @property
    def ends_at_goal(self) -> bool: ...

    @property
    def sign(self) -> int:
        """-1 if it is minimised: fitness is then minus the value."""

    @property
    def bounds(self) -> Array:
        """Two rows: the lower bounds of its variables, included, and the upper, excluded."""

    @property
    def reaches_high(self) -> bool:
        """Whether a real variable's top code stands for its upper bound after all."""

    @property
    def whole(self) -> bool:
        """Whether the variables are whole numbers."""

    @property
    def bits(self) -> int:
        """How many bits stand for one variable, under algorithms that work on bits."""

    @property
    def unit(self) -> int:
        """How many bits mutate and cross over together: 2 for a board's colour, otherwise 1."""

    @property
    def density(self) -> float:
        """The share of ones in a random string."""

    @property
    def states(self) -> Sequence[Problem]:
        """The problems that it is in turn, if it changes with time; otherwise none."""

    @property
    def period(self) -> int:
        """The evaluations that each state lasts."""

    def fitness_of(self, values: Array) -> Array:
        """The fitness of many genomes at once, a row each."""

    def fitness_around(self, strings: Array) -> Array | None:
        """The fitness of all strings one flip from these; None unless it has a short cut."""

    def fitness_function(self) -> Callable[[Genome], float]: ...

    def value(self, fitness: float) -> float:
        """What a fitness means in the problem's own terms: minus it, where that is minimised."""

    def usual_budget(self, population: int) -> int: ...

    def random_genome(self, random: Random) -> Genome: ...

    def mutated(self, genome: Genome, reach: int, random: Random) -> Genome: ...

    def distance(self, one: Genome, other: Genome) -> float: ...
