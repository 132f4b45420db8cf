"""The types through which problems, algorithms and runs talk to each other."""

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol

from landscape_ga.core.bugs import Array, Batch, Bug, Genome
from landscape_ga.core.events import Event
from landscape_ga.core.problem import Problem
from landscape_ga.core.space import Random
from landscape_ga.core.tasks import Work

type Founding = Work[Sequence[Bug]]  # making the first bugs
PIECE = 2000  # bugs in each
USUAL_SPEED = 40  # the births a second that a window shows at first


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

    birth: Any  # a `Born`, while its selection is still to come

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
