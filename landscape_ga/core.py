"""The types through which problems, algorithms and runs talk to each other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from numpy.typing import NDArray

Array = NDArray[Any]
Genome = Any  # (x, y) on a map; only the problem and the recombination rule look inside
Point = tuple[int, int]
Random = Callable[[], float]  # uniform on [0, 1)


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names cause and remedy."""


class Bug(NamedTuple):
    """Bugs sort by fitness, then by id: of two equally fit bugs the younger ranks higher."""

    fitness: float
    id: int  # the number of the evaluation that measured it, from 1
    genome: Genome


@dataclass(slots=True)
class Born:
    """Two parents had a child."""

    child: Bug
    parents: tuple[Bug, Bug]  # in the order drawn
    ranks: tuple[int, int]  # theirs before the birth; 1 is the lowest

    ends_cycle: ClassVar[bool] = False


@dataclass(slots=True)
class Removed:
    """A bug was taken out of the population."""

    bug: Bug
    rank: int  # before the removal; 1 is the lowest

    ends_cycle: ClassVar[bool] = True


Event = Born | Removed


class Problem(Protocol):
    """Gives each genome a fitness. Higher is better."""

    @property
    def points(self) -> int:
        """How many different genomes there are."""

    @property
    def optimum(self) -> float: ...

    def fitness_function(self) -> Callable[[Genome], float]: ...

    def random_genomes(self, count: int, random: Random) -> list[Genome]: ...


class World(Protocol):
    """All that an algorithm may use: chance, and measurements that are counted."""

    random: Random

    def measure(self, genome: Genome) -> Bug: ...


class Search(Protocol):
    """An algorithm under way. It is plain data, so that it can be copied for rewinding."""

    bugs: list[Bug]  # lowest first

    def step(self, world: World) -> Event: ...

    def reason_to_stop(self) -> str | None: ...

    def next_event(self) -> type[Event]: ...


class Algorithm(Protocol):
    """The settings of an algorithm, as a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def population(self) -> int: ...

    def start(self, founders: list[Bug]) -> Search: ...

    def parent_odds(self, fitnesses: Array) -> Array:
        """Each bug's chance in one draw of a parent, given the fitnesses from lowest up."""

    def removal_odds(self, fitnesses: Array) -> Array:
        """Each bug's chance in one removal, given the fitnesses from lowest up."""
