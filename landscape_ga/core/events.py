"""Steps."""

from dataclasses import dataclass
from typing import ClassVar, Protocol, runtime_checkable

from landscape_ga.core.bugs import Array, Bug, Genome
from landscape_ga.core.turns import Turn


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
