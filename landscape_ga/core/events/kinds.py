"""The kinds of event that the others derive from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from landscape_ga.core.bugs import Array, Batch, Bug
from landscape_ga.core.events.beats import Beat
from landscape_ga.core.events.details import BitTable, Lineage, Odds, Roles, Standing
from landscape_ga.core.events.painter import Painter
from landscape_ga.core.events.plain_beat import plain_beat
from landscape_ga.core.language import fill, tr, tr_noop
from landscape_ga.core.wording import Wording

if TYPE_CHECKING:
    from landscape_ga.core.algorithm import Coding


class Event:
    """One step of a search."""

    __slots__ = ()
    label: ClassVar[str] = tr_noop("Step")  # on the button, while this step is next
    hint: ClassVar[str] = tr_noop("Go runs; Step shows one part of the work.")
    charts: ClassVar[tuple[str, ...]] = ()  # that tell most about it, best first
    cycle: ClassVar[tuple[str, ...]] = ()  # the labels of the steps that take turns with it
    has_beats: ClassVar[bool] = False  # with names of their own; the close-up then looks ahead
    seconds: ClassVar[float] = 1.0  # that its animation takes
    lingers: ClassVar[bool] = False  # whether it is worth a glimpse in a fast run
    mid_cycle = False  # whether a birth or a generation is still under way after it

    @classmethod
    def hint_after(cls, previous: Event | None) -> str:
        return tr(cls.hint)

    @property
    def parts(self) -> Sequence[Event]:
        """One for each island."""
        return [self]

    @property
    def subject(self) -> Bug | None:
        """The one bug that it is about, if there is one."""
        return None

    def caption(self, context: Context) -> str:
        raise NotImplementedError

    def hills_caption(self, hill_of: Callable[[Bug], str]) -> str:
        """A further sentence, for when hills compete."""
        return ""

    def draw(self, painter: Painter) -> None:
        """On the map, at the painter's `progress`."""

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        """For the close-up. Until the last of them, the run stands before this step."""
        return [plain_beat(context)]

    def cast(self) -> list[tuple[str, Bug]]:
        """A few bugs for the table of a plain beat, each with a name."""
        return []

    def unborn(self, progress: float) -> Bug | None:
        """A bug that the animation has yet to reveal."""
        return None

    def standing(self, context: Context) -> Standing:
        """The bugs as its draws saw them."""
        return Standing.of(context.bugs)

    def odds(self, context: Context) -> Odds | None:
        return None

    def roles(self) -> Roles:
        return Roles()

    def featured(self) -> tuple[Bug, str] | None:
        """A bug for a sheet to show large, and its name with a blank for its {value}."""
        return None

    def lineage(self, chosen: Bug | None) -> Lineage | None:
        """That of the chosen bug, or of a child of it. Without one, a telling example."""
        return None

    def bit_table(self, chosen: Bug | None) -> BitTable | None:
        """Strings that tell more than a lineage."""
        return None


@dataclass
class Context:
    """What a caption may refer to, besides its step."""

    event: Event
    bugs: Sequence[Bug]  # alive after the step, lowest first
    wording: Wording  # of the problem as it is now
    is_baseline: bool
    coding: Coding | None = None
    following: Callable[[], Context | None] = lambda: None  # the next step's, taken on a copy
    followed: int = 0  # the child that the close-up has been about; a change of rules keeps it

    @property
    def parts(self) -> list[Any]:
        """The same step on each island."""
        return list(self.event.parts)

    @cached_property
    def odds(self) -> Odds | None:
        """Worked out once, although caption and chart both ask, and in every frame."""
        return self.event.odds(self)

    @cached_property
    def standing(self) -> Standing:
        return self.event.standing(self)


@dataclass(slots=True)
class Measured(Event):
    """A search without parents measured one point."""

    bug: Bug
    dropped: list[Bug]  # no longer worth keeping; the new bug may be among them
    hint = tr_noop("Go runs; Step measures one point.")

    @property
    def subject(self) -> Bug:
        return self.bug

    def caption(self, context: Context) -> str:
        return tr("A point was measured, {at}.", at=context.wording.at(self.bug.fitness))

    def roles(self) -> Roles:
        return Roles(newcomers=[self.bug])

    def cast(self) -> list[tuple[str, Bug]]:
        return [(tr("Measured"), self.bug)]


@dataclass(kw_only=True, eq=False)
class Turn(Event):
    """A step that works on many bugs at once. Its fields are all that a run's records need."""

    went: Batch | None = None  # out of the population
    came: Batch | None = None  # into it
    measured: Batch | None = None  # in the order of their ids
    parent_ids: Array | None = None  # two for each of those; 0 for none
    mid_cycle: bool = False

    def caption(self, context: Context) -> str:
        text = tr("Points measured: {0}. Bugs that joined the population: {1}; that left it: {2}.")
        return fill(text, *(len(each or ()) for each in (self.measured, self.came, self.went)))

    def cast(self) -> list[tuple[str, Bug]]:
        groups = (tr("Best to join"), self.came), (tr("Best to leave"), self.went)
        return [(name, bugs[int(bugs.fitness.argmax())]) for name, bugs in groups if bugs]


class Moved(Turn):
    """The problem changed, and every bug was measured again."""

    label = tr_noop("Step: Move")

    def cast(self) -> list[tuple[str, Bug]]:
        return []  # the bugs are the same

    def caption(self, context: Context) -> str:
        text = context.wording.pick(
            tr("The summit has moved. Every bug is measured again: the highest is at {height}."),
            tr("The target has jumped. Every bug is measured again: the best is at {height}."),
        )
        return fill(text, height=context.wording.value(context.bugs[-1].fitness))
