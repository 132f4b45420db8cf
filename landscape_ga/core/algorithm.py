"""What an algorithm offers to a run, and what a run offers to it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from landscape_ga.core.bugs import Array, Batch, Bug, Genome
from landscape_ga.core.events import Event
from landscape_ga.core.problem import Problem
from landscape_ga.core.recording import Recorder
from landscape_ga.core.space import Random
from landscape_ga.core.tasks import Work

type Founding = Work[Sequence[Bug]]  # making the first bugs
PIECE = 2000  # bugs in each
USUAL_SPEED = 40  # the births a second that a window shows at first


class World(Protocol):
    """All that an algorithm may use: chance, and measurements that are counted."""

    random: Random
    evaluations: int
    budget: int
    best: Bug
    recorder: Recorder  # through which it hears a user's own code

    @property
    def problem(self) -> Problem: ...

    def starting_points(self, count: int) -> Iterable[Genome]: ...

    def measure(self, genome: Genome) -> Bug: ...

    def measure_all(self, genes: Array, values: Array, around: Array | None = None) -> Batch: ...


class Coding(Protocol):
    """How genes stand for a problem's variables."""

    @property
    def length(self) -> int: ...

    @property
    def unit(self) -> int: ...

    def values(self, genes: Array) -> Array: ...

    def genes_for(self, values: Array) -> Array: ...

    def random_genes(self, count: int, random: Any) -> Array: ...


class Search:
    """An algorithm under way. It is plain data, so that it can be copied for rewinding."""

    birth: Any  # a `Born`, while its selection is still to come
    has_population = True  # or else it keeps hardly more than its best point
    shares_arrays = False  # with its copies: true only if it never writes into a batch or a turn

    if TYPE_CHECKING:  # a subclass may store them, or work them out

        @property
        def bugs(self) -> Sequence[Bug]: ...  # lowest first

        @property
        def cost(self) -> int: ...  # the most evaluations that it needs to get on; 0 if just one

    def step(self, world: World) -> Event:
        raise NotImplementedError

    def hurry(self, world: World, births: int, goal: float) -> None:
        """Make up to so many births in a row, if it goes by births: one evaluation and two steps.

        It ends early at a reason to stop, or once the best fitness has reached the `goal`.
        """

    def next_event(self) -> type[Event]:
        raise NotImplementedError

    def remeasure(self, world: World) -> None:
        """The problem has changed, so every bug is measured again, and gets a new id."""
        raise NotImplementedError

    def reason_to_stop(self, world: World) -> str | None:
        return None

    def reseed(self, world: World) -> None:
        """The world's random numbers are new. A stream of the search's own must follow them."""

    def adopt(self, rules: Any, world: World) -> None:
        """Go on under other settings of the same algorithm."""
