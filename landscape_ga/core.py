"""The types through which problems, algorithms and runs talk to each other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol, runtime_checkable

from numpy.typing import NDArray

Array = NDArray[Any]
Genome = Any  # (x, y) on a map; only the problem and the recombination rules look inside
Point = tuple[int, int]
Random = Callable[[], float]  # uniform on [0, 1)


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names cause and remedy."""


class Bug(NamedTuple):
    """Bugs sort by fitness, then by id: of two equally fit bugs the younger ranks higher."""

    fitness: float
    id: int  # the number of the evaluation that measured it, from 1
    genome: Genome


@runtime_checkable
class Rules(Protocol):
    """The rules under which a bug was born or removed, for explaining it."""

    @property
    def parents(self) -> str: ...

    @property
    def recombination(self) -> str: ...

    @property
    def removal(self) -> str: ...

    def parent_odds(self, fitnesses: Array) -> Array:
        """Each bug's chance in one draw of a parent, given the fitnesses from lowest up."""

    def removal_odds(self, fitnesses: Array) -> Array | None:
        """Each bug's chance in one removal; None if fitness alone does not tell."""


@dataclass(slots=True)
class Born:
    """Two parents had a child."""

    child: Bug
    parents: tuple[Bug, Bug]  # in the order drawn
    ranks: tuple[int, int]  # theirs before the birth; 1 is the lowest
    rules: Rules
    unmutated: Genome | None  # where the child would have been, if it mutated


@dataclass(slots=True)
class Removed:
    """A bug was taken out of the population."""

    bug: Bug
    rank: int  # before the removal; 1 is the lowest
    rules: Rules
    rival: Bug | None  # who it lost to, if it had to compete with one bug


@dataclass(slots=True)
class Measured:
    """A search without parents measured one point."""

    bug: Bug
    dropped: list[Bug]  # no longer worth keeping; the new bug may be among them


@dataclass(slots=True)
class Guessed(Measured):
    """The point was picked at random."""


@dataclass(slots=True)
class Restarted(Measured):
    """A new climb begins at the point."""


@dataclass(slots=True)
class Probed(Measured):
    """The point is a neighbour of the climber."""

    climber: Bug
    seen: tuple[Bug, ...]  # its neighbours measured so far, this one last
    unseen: int  # when none is left, the climber moves
    way_up: Bug | None  # the highest of them, if it is higher than the climber


Event = Born | Removed | Guessed | Restarted | Probed


class Problem(Protocol):
    """Gives each genome a fitness. Higher is better."""

    @property
    def points(self) -> int:
        """How many different genomes there are."""

    @property
    def optimum(self) -> float: ...

    def fitness_function(self) -> Callable[[Genome], float]: ...

    def random_genome(self, random: Random) -> Genome: ...

    def mutated(self, genome: Genome, reach: int, random: Random) -> Genome: ...

    def neighbours(self, genome: Genome) -> list[Genome]: ...

    def distance(self, one: Genome, other: Genome) -> float: ...


class World(Protocol):
    """All that an algorithm may use: chance, and measurements that are counted."""

    problem: Problem
    random: Random
    evaluations: int
    best: Bug

    def measure(self, genome: Genome) -> Bug: ...


class Search(Protocol):
    """An algorithm under way. It is plain data, so that it can be copied for rewinding."""

    bugs: list[Bug]  # lowest first
    birth: Born | None  # while its selection is still to come

    def step(self, world: World) -> Event: ...

    def reason_to_stop(self, world: World) -> str | None: ...

    def next_event(self) -> type[Event]: ...

    def adopt(self, rules: Any, world: World) -> None:
        """Go on under other settings of the same algorithm."""


class Algorithm(Protocol):
    """The settings of an algorithm, as a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    name: ClassVar[str]  # as `--algorithm` takes it
    title: ClassVar[str]
    baseline: ClassVar[bool]  # it has no end of its own, and serves to judge another search

    @property
    def population(self) -> int:
        """How many bugs it starts with."""

    def start(self, founders: list[Bug], world: World) -> Search: ...
