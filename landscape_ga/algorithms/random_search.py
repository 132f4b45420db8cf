"""Random search: guess, and remember the best guess."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from landscape_ga.algorithms.baseline import Baseline, BaselineSearch
from landscape_ga.core import Bug, Event, World
from landscape_ga.core.events import Guessed


class Guessing(BaselineSearch):
    def step(self, world: World) -> Guessed:
        guess = world.measure(world.problem.random_genome(world.random))
        if guess is not world.best:
            return Guessed(guess, [guess])
        return Guessed(guess, self.keep(guess, guess))

    def next_event(self) -> type[Event]:
        return Guessed


@dataclass(frozen=True)
class RandomSearch(Baseline):
    """Measures random points, and keeps the best."""

    name: ClassVar[str] = "random"
    title: ClassVar[str] = "Random search"

    def start(self, founders: Sequence[Bug], world: World) -> Guessing:
        return Guessing(founders)
