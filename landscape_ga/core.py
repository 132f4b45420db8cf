"""The types through which problems, algorithms and runs talk to each other."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, runtime_checkable

from landscape_ga.bugs import Array as Array
from landscape_ga.bugs import Batch
from landscape_ga.bugs import Bug as Bug
from landscape_ga.bugs import Genome as Genome
from landscape_ga.turns import Turn

Point = tuple[int, int]
Random = Callable[[], float]  # uniform on [0, 1)
Founding = Generator[None, None, Sequence[Bug]]  # in pieces, so that a window can breathe between
PIECE = 2000  # bugs in each
HOPELESS = -1e100  # the fitness of an infinitely bad value, so that means can still be taken
USUAL_SPEED = 40  # the births a second that a window shows at first


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names cause and remedy."""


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
    mid_cycle: ClassVar[bool] = True


@dataclass(slots=True)
class Removed:
    """A bug was taken out of the population."""

    bug: Bug
    rank: int  # before the removal; 1 is the lowest
    rules: Rules
    rival: Bug | None  # who it lost to, if it had to compete with one bug
    mid_cycle: ClassVar[bool] = False


@dataclass(slots=True)
class Measured:
    """A search without parents measured one point."""

    bug: Bug
    dropped: list[Bug]  # no longer worth keeping; the new bug may be among them
    mid_cycle: ClassVar[bool] = False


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


Event = Born | Removed | Guessed | Restarted | Probed | Turn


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


class World(Protocol):
    """All that an algorithm may use: chance, and measurements that are counted."""

    random: Random
    evaluations: int
    best: Bug

    @property
    def problem(self) -> Problem: ...

    def measure(self, genome: Genome) -> Bug: ...

    def measure_all(self, genes: Array, values: Array, around: Array | None = None) -> Batch: ...


class Coding(Protocol):
    """How genes stand for a problem's variables."""

    @property
    def length(self) -> int: ...

    @property
    def unit(self) -> int: ...

    def values(self, genes: Array) -> Array: ...

    def random_genes(self, count: int, random: Any) -> Array: ...


class Search(Protocol):
    """An algorithm under way. It is plain data, so that it can be copied for rewinding."""

    birth: Born | None  # while its selection is still to come

    @property
    def bugs(self) -> Sequence[Bug]:
        """Lowest first."""

    @property
    def cost(self) -> int:
        """The most evaluations that it needs to get on, if that can be more than one."""

    def step(self, world: World) -> Event: ...

    def reason_to_stop(self, world: World) -> str | None: ...

    def next_event(self) -> type[Event]: ...

    def adopt(self, rules: Any, world: World) -> None:
        """Go on under other settings of the same algorithm."""

    def remeasure(self, world: World) -> None:
        """The problem has changed, so every bug is measured again, and gets a new id."""


class Settings(Protocol):
    """Those of an algorithm or a problem, as a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    name: ClassVar[str]  # as the command line takes it
    title: ClassVar[str]


class Algorithm(Settings, Protocol):
    baseline: ClassVar[bool]  # it has no end of its own, and serves to judge another search
    usual_speed: ClassVar[float]  # evaluations a second, at which its character shows

    @property
    def population(self) -> int:
        """How many bugs it starts with."""

    def coding(self, problem: Problem) -> Coding | None:
        """None if it works on the problem's own genomes."""

    def founding(self, world: World) -> Founding: ...

    def start(self, founders: Sequence[Bug], world: World) -> Search: ...
