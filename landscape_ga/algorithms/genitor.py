"""Whitley's Genitor, as in Glauser's applet: one birth, one death, and again."""

from dataclasses import dataclass

from landscape_ga.algorithms.parents import draw_by_rank, rank_odds
from landscape_ga.algorithms.ranking import Ranking
from landscape_ga.algorithms.recombination import rectangle
from landscape_ga.algorithms.removal import draw_inverse, inverse_odds
from landscape_ga.core import Array, Born, Bug, Event, Removed, World
from landscape_ga.settings import POPULATION, check_settings, setting


@dataclass(frozen=True)
class Genitor:
    """Parents by rank, the child in their rectangle, removal by inverse height."""

    population: int = setting(100, POPULATION, "how many bugs live at a time")

    def __post_init__(self) -> None:
        check_settings(self)

    def start(self, founders: list[Bug]) -> "GenitorSearch":
        return GenitorSearch(founders)

    def parent_odds(self, fitnesses: Array) -> Array:
        return rank_odds(len(fitnesses))

    def removal_odds(self, fitnesses: Array) -> Array:
        return inverse_odds(fitnesses)


class GenitorSearch(Ranking):
    def __init__(self, founders: list[Bug]) -> None:
        super().__init__(founders)  # keeps `self.bugs` in order, lowest first
        self.size = len(founders)

    def step(self, world: World) -> Event:
        """The two steps take turns."""
        if len(self.bugs) == self.size:
            return self.recombine(world)
        return self.select(world)

    def recombine(self, world: World) -> Born:
        """Two parents, picked by rank, have a child between them. That makes N + 1 bugs."""
        random = world.random
        first = second = draw_by_rank(self.size, random)
        while second == first:
            second = draw_by_rank(self.size, random)
        mother, father = self.bugs[first], self.bugs[second]
        child = world.measure(rectangle(mother.genome, father.genome, random))
        self.add(child)
        return Born(child, (mother, father), (first + 1, second + 1))

    def select(self, world: World) -> Removed:
        """One bug goes: more likely a low one, but even the best is not safe. That leaves N."""
        victim = draw_inverse(self.bugs, world.random)
        return Removed(self.bugs.pop(victim), victim + 1)

    def reason_to_stop(self) -> str | None:
        """The run ends when all bugs stand at the same height."""
        return "level" if self.bugs[0].fitness == self.bugs[-1].fitness else None

    def next_event(self) -> type[Event]:
        return Born if len(self.bugs) == self.size else Removed
