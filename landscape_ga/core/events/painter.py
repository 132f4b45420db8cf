"""What a step can draw on the map, without knowing of Qt."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from landscape_ga.core.bugs import Array, Bug, Genome
from landscape_ga.core.wording import Wording

# Stretches of a step's progress, which runs from 0 to 1.
EARLY, MIDDLE = (0.0, 0.3), (0.15, 0.75)
MOST_LABELS = 12  # of one kind, in one step


class Mark(Enum):
    """The shapes that stand for a bug's part in a step."""

    PICKED = auto()  # a white ring
    UNBORN = auto()  # a yellow ring
    LOST = auto()  # a red cross
    NEW = auto()  # a yellow star
    PROBED = auto()  # a white dot


def phase(progress: float, stretch: tuple[float, float]) -> float:
    """How far along a stretch of the animation is, from 0 to 1, slowing down towards its end."""
    start, end = stretch
    return 1 - (1 - min(max((progress - start) / (end - start), 0), 1)) ** 2


class Painter(Protocol):
    """What `Event.draw` can ask for.

    A place is a genome, or any point between; `places` has one in each row. A shape is `grown` from
    0, not yet there, to 1, complete. A bug's label gets its height and its genes added.
    """

    wording: Wording
    progress: float
    grown: float  # the phase of MIDDLE, in which lines grow
    hurried: bool  # whether the step goes by too fast for details
    on_island: bool  # whether the bugs have their islands' colours

    def decoded(self, genes: Array) -> Array: ...

    def ring(self, bug: Bug, label: str, closed: float = 1) -> None: ...

    def star(self, bug: Bug, label: str, grown: float) -> None: ...

    def cross_out(self, bug: Bug, label: str) -> None: ...

    def name(self, bug: Bug, label: str) -> None: ...

    def marks(self, places: Array, mark: Mark, size: float) -> None: ...

    def label(self, text: str, place: Genome, needed: bool = True) -> None: ...

    def dashes(self, start: Genome, end: Genome, grown: float = 1) -> None: ...

    def box(self, corner: Genome, opposite: Genome, grown: float) -> None: ...

    def circle(self, centre: Genome, pixels: float) -> None: ...

    def reach(self, centre: Genome, radius: float) -> None: ...

    def jump(self, start: Genome, end: Genome, grown: float) -> None: ...

    def lines(self, starts: Array, ends: Array, colour: Mark) -> None: ...

    def trails(self, stations: Sequence[Array]) -> None: ...

    def ellipse(self, centre: Array, axes: Array, grown: float) -> None: ...

    def magnifier(self, centre: Bug, around: Sequence[Bug], best: Bug | None) -> None: ...

    def lineage(self) -> None: ...
