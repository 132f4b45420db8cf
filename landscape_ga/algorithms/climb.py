"""Steepest ascent with restarts. A step is one measurement, so every neighbour counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from landscape_ga.algorithms.baseline import Baseline, BaselineSearch
from landscape_ga.core import Bug, Event, Probed, Restarted, World


class Climbing(BaselineSearch):
    def __init__(self, founders: Sequence[Bug], world: World) -> None:
        super().__init__(founders)
        self.stand_at(founders[0], world)

    def stand_at(self, bug: Bug, world: World) -> None:
        self.climber = bug
        self.unseen = world.problem.neighbours(bug.genome)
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
        self.stand_at(world.measure(world.problem.random_genome(world.random)), world)
        return Restarted(self.climber, self.keep(self.climber, world.best, self.climber))

    def remeasure(self, world: World) -> None:
        super().remeasure(world)
        self.stand_at(self.bugs[-1], world)

    def next_event(self) -> type[Event]:
        return Probed if self.unseen else Restarted


@dataclass(frozen=True)
class Climb(Baseline):
    """Moves to its highest neighbour until none is higher, then starts again at random."""

    name: ClassVar[str] = "climb"
    title: ClassVar[str] = "Climbing"

    def start(self, founders: Sequence[Bug], world: World) -> Climbing:
        return Climbing(founders, world)
