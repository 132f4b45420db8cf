"""The close-up shows a step one beat at a time. This is what a beat holds: plain data to paint."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from landscape_ga.core.bugs import Array, Bug, Genome
from landscape_ga.core.events.details import BitRow
from landscape_ga.core.events.painter import Painter
from landscape_ga.core.language import tr_noop

UNKNOWN = "?"
REVEALED = 0.55, 0.85  # the stretch of a beat's progress in which its news appears


class Role(Enum):
    """A bug's part in a step. Each has one colour and one shape, on map, ladder and table."""

    FIRST = tr_noop("Parent 1")
    SECOND = tr_noop("Parent 2")
    CHILD = tr_noop("Child")
    VICTIM = tr_noop("Removed")


PARENTS = Role.FIRST, Role.SECOND


class Member(NamedTuple):
    """A bug of the family, on the map and on the axes of its genes."""

    role: Role
    genome: Genome
    note: str = ""  # under its name
    known: int = 2  # how many of x and y are revealed


class Span(NamedTuple):
    """The values that a child's gene can take."""

    low: Array | float
    high: Array | float
    density: Array | None = None  # from low to high, up to 1; None if all are equally likely


class Rung(NamedTuple):
    """One bug on a ladder."""

    rank: int  # 1 is the lowest
    value: str
    length: float  # of its bar, up to 1
    figure: str  # at the bar's end
    roles: Sequence[Role]


class Ladder(NamedTuple):
    """Bugs in order, best on top, each with a bar. Of many bugs, only some have a rung."""

    quantity: str  # "Height" or "Value"
    title: str  # of the bars
    rungs: Sequence[Rung]
    size: int


NO_LADDER = Ladder("", "", [], 0)


class Row(NamedTuple):
    """One bug in a table."""

    name: str
    role: Role | None
    cells: Sequence[str]
    bits: BitRow | None = None


class Table(NamedTuple):
    """Some bugs' genes and heights."""

    headings: Sequence[str]
    rows: Sequence[Row]
    news: Sequence[int] = ()  # the columns of the last row that this beat reveals
    cuts: Sequence[int] = ()  # each before the bit with that index
    halved: bool = False  # into the bits of x and those of y
    note: str = ""


class Couple(NamedTuple):
    """Two parents, to ask "what if?" of. Asking leaves the run as it is."""

    parents: Sequence[Bug]
    children: Callable[[int], Array]  # so many that they could have had: a row of variables each
    moved: Callable[[int, Genome], Beat] | None = None  # if parent 0 or 1 stood there


@dataclass(frozen=True, kw_only=True)
class Beat:
    """One picture of the close-up. Its texts are in the language of the moment."""

    name: str = ""
    cycle: Sequence[str] = ()  # the names of all beats of its birth or generation
    caption: str = ""
    ladder: Ladder = NO_LADDER
    table: Table
    draw: Callable[[Painter], None] = lambda painter: None  # under the members
    members: Sequence[Member] | None = None  # None: the map is as without the close-up
    news: Sequence[Role] = ()  # those that appear in this beat
    spans: Sequence[Span | None] = ()  # of x, and of y
    focus: Sequence[Genome] = ()  # what the view must hold; if nothing, all bugs
    couple: Couple | None = None
    followed: int = 0  # the id of the one child among many that it is about

    @property
    def number(self) -> int:
        return self.cycle.index(self.name) + 1
