"""Random search: guess, and remember the best guess."""

from collections.abc import Sequence
from dataclasses import dataclass

from landscape_ga.algorithms.base import Algorithm, BaselineSearch
from landscape_ga.core import Bug, World, fill, tr, tr_noop
from landscape_ga.core.events import EARLY, Context, Event, Measured, Painter, phase


class Guessed(Measured):
    """The point was picked at random."""

    __slots__ = ()
    label = tr_noop("Step: Guess")

    def caption(self, context: Context) -> str:
        text = context.wording.pick(
            tr("Guess {count} measured height {height}."), tr("A random guess measured {height}.")
        )
        return fill(text, count=self.bug.id, height=context.wording.value(self.bug.fitness))

    def draw(self, painter: Painter) -> None:
        painter.star(self.bug, tr("guess"), phase(painter.progress, EARLY))


class Guessing(BaselineSearch):
    def step(self, world: World) -> Guessed:
        guess = world.measure(world.problem.space.random_genome(world.random))
        if guess is not world.best:
            return Guessed(guess, [guess])
        return Guessed(guess, self.keep(guess, guess))

    def next_event(self) -> type[Event]:
        return Guessed


@dataclass(frozen=True)
class RandomSearch(Algorithm):
    """Measures random points, and keeps the best."""

    name = "random"
    title = "Random search"
    baseline = True

    def start(self, founders: Sequence[Bug], world: World) -> Guessing:
        return Guessing(founders)
