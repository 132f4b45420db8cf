"""Steepest ascent with restarts: over a map's grid, or else over bits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from landscape_ga.algorithms.base import Algorithm, BaselineSearch
from landscape_ga.algorithms.operators.ascent import Ascent, Climbed
from landscape_ga.algorithms.operators.encodings import Bits, array_stream
from landscape_ga.core import Batch, Bug, Grid, Problem, World, fill, tr, tr_noop
from landscape_ga.core.events import EARLY, Context, Event, Measured, Painter, phase


class Restarted(Measured):
    """A new climb begins at the point."""

    __slots__ = ()
    label = tr_noop("Step: Restart")

    def caption(self, context: Context) -> str:
        text = tr("The climber starts again at a random point, {at}.")
        return fill(text, at=context.wording.at(self.bug.fitness))

    def draw(self, painter: Painter) -> None:
        painter.star(self.bug, tr("restart"), phase(painter.progress, EARLY))


@dataclass(slots=True)
class Probed(Measured):
    """The point is a neighbour of the climber."""

    climber: Bug
    seen: tuple[Bug, ...]  # its neighbours measured so far, this one last
    unseen: int  # when none is left, the climber moves
    way_up: Bug | None  # the highest of them, if it is higher than the climber
    label = tr_noop("Step: Neighbour")

    def caption(self, context: Context) -> str:
        text = tr("The climber, at {climber}, measured neighbour {number} of {count}: {height}.")
        if not self.unseen and self.way_up:
            text += " " + tr("It moves to the highest, at {way_up}.")
        elif not self.unseen:
            text += " " + tr("None is higher, so it is stuck.")
        return fill(
            text,
            climber=self.climber.fitness,
            number=len(self.seen),
            count=len(self.seen) + self.unseen,
            height=self.bug.fitness,
            way_up=self.way_up and self.way_up.fitness,
        )

    def cast(self) -> list[tuple[str, Bug]]:
        return [(tr("Climber"), self.climber), (tr("Neighbour"), self.bug)]

    def draw(self, painter: Painter) -> None:
        painter.magnifier(self.climber, self.seen, self.way_up)
        painter.ring(self.climber, tr("climber"))


class Climbing(BaselineSearch):
    """On a map. A step is one measurement, so every neighbour counts."""

    def __init__(self, founders: Sequence[Bug], world: World) -> None:
        super().__init__(founders)
        self.stand_at(founders[0], world)

    def stand_at(self, bug: Bug, world: World) -> None:
        self.climber = bug
        self.unseen = cast(Grid, world.problem.space).neighbours(bug.genome)
        self.seen: tuple[Bug, ...] = ()
        self.way_up: Bug | None = None

    def step(self, world: World) -> Event:
        return self.probe(world) if self.unseen else self.restart(world)

    def probe(self, world: World) -> Probed:
        """Measure a neighbour. After the last one, move to the highest, if that is a way up."""
        neighbour = world.measure(self.unseen.pop(0))
        self.seen += (neighbour,)
        if neighbour.fitness > (self.way_up or self.climber).fitness:
            self.way_up = neighbour
        outlook = self.climber, self.seen, len(self.unseen), self.way_up
        if self.way_up and not self.unseen:
            self.stand_at(self.way_up, world)
        dropped = self.keep(neighbour, world.best, self.climber, self.way_up)
        return Probed(neighbour, dropped, *outlook)

    def restart(self, world: World) -> Restarted:
        self.stand_at(world.measure(world.problem.space.random_genome(world.random)), world)
        return Restarted(self.climber, self.keep(self.climber, world.best, self.climber))

    def remeasure(self, world: World) -> None:
        super().remeasure(world)
        self.stand_at(self.bugs[-1], world)

    def next_event(self) -> type[Event]:
        return Probed if self.unseen else Restarted


class LocalSearch(BaselineSearch):
    """On bits. A step measures all neighbours."""

    def __init__(self, founders: Sequence[Bug], coding: Bits) -> None:
        super().__init__(founders)
        self.coding = coding
        self.set_out(founders[0])

    def set_out(self, climber: Bug | None) -> None:
        self.ascent = climber and Ascent(Batch.of([climber]), self.coding)
        self.cost = self.ascent.cost if self.ascent else 0

    def step(self, world: World) -> Event:
        if not self.ascent:
            genes = self.coding.random_genes(1, array_stream(world))
            self.set_out(start := world.measure_all(genes, self.coding.values(genes))[0])
            return Restarted(start, self.keep(start, world.best, start))
        event = self.ascent.step(world)
        if event.came:
            dropped = self.keep(event.came[0], world.best, event.came[0])
            event.went = Batch.of(dropped) if dropped else None
        if event.over:
            self.set_out(None)
        return event

    def remeasure(self, world: World) -> None:
        super().remeasure(world)
        self.set_out(self.bugs[-1])

    def next_event(self) -> type[Event]:
        return Climbed if self.ascent else Restarted


@dataclass(frozen=True)
class Climb(Algorithm):
    """Moves to its best neighbour until none is better, then starts again at random."""

    name = "climb"
    title = "Climbing"
    baseline = True

    def coding(self, problem: Problem) -> Bits | None:
        if isinstance(problem.space, Grid):
            return None
        return Bits(problem, "gray" if problem.space.unit == 1 else "binary")

    def start(self, founders: Sequence[Bug], world: World) -> Climbing | LocalSearch:
        coding = self.coding(world.problem)
        return LocalSearch(founders, coding) if coding else Climbing(founders, world)
