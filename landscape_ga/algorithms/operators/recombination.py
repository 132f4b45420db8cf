"""Where a child is born."""

from collections.abc import Callable
from functools import partial
from math import floor
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.algorithms.births import ANY_CHILD
from landscape_ga.core import Genome, Point, Random, Space, tr_noop
from landscape_ga.core.events import Painter
from landscape_ga.settings import Settings


def rectangle(mother: Point, father: Point, random: Random) -> Point:
    """Any grid point of the rectangle that the parents span, edges included, equally likely."""
    left, top = mother
    right, bottom = father
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    return left + floor(random() * (right - left + 1)), top + floor(random() * (bottom - top + 1))


def diagonal(mother: Point, father: Point, random: Random) -> Point:
    """Any step along the line between the parents, ends included, equally likely."""
    steps = max(abs(father[0] - mother[0]), abs(father[1] - mother[1]), 1)
    return _part_way(mother, father, floor(random() * (steps + 1)), steps, random)


def midpoint(mother: Point, father: Point, random: Random) -> Point:
    return _part_way(mother, father, 1, 2, random)


def clone(mother: Point, father: Point, random: Random) -> Point:
    return mother


def _part_way(start: Point, end: Point, step: int, steps: int, random: Random) -> Point:
    """Rounded up or down by chance: always rounding one way would drift toward a corner."""
    x = start[0] + (step * (end[0] - start[0]) + floor(random() * steps)) // steps
    y = start[1] + (step * (end[1] - start[1]) + floor(random() * steps)) // steps
    return x, y


def real_rectangle(mother: Genome, father: Genome, random: Random) -> Genome:
    """The rectangle for any number of real variables."""
    return tuple([a + random() * (b - a) for a, b in zip(mother, father, strict=True)])


def real_diagonal(mother: Genome, father: Genome, random: Random) -> Genome:
    share = random()
    return real_rectangle(mother, father, lambda: share)


def real_midpoint(mother: Genome, father: Genome, random: Random) -> Genome:
    return real_rectangle(mother, father, lambda: 0.5)


def _draw_midpoint(painter: Painter, mother: Genome, father: Genome, grown: float) -> None:
    painter.dashes(mother, father, grown)
    painter.circle(np.add(mother, father) / 2, 16 * grown)


class RecombinationRule(NamedTuple):
    """A way to make a child's genes. `ParentRule` tells how its `sentence` is used."""

    cross: Callable[..., Genome]  # (mother, father, random) → child
    help: str
    sentence: str = ANY_CHILD
    draw: Callable[..., None] | None = None  # (Painter, mother, father, grown): where it can be
    for_reals: Callable[..., Genome] | None = None  # in place of `cross`, off a map's grid
    settings: tuple[str, ...] = ()  # of Genitor's; all three functions get them as keywords
    stays_inside: bool = False  # or else each child is clipped to the map, and rounded

    def keywords(self, rules: Settings) -> dict[str, Any]:
        return {name: getattr(rules, name) for name in self.settings}

    def function(self, rules: Settings, space: Space) -> Callable[[Genome, Genome, Random], Genome]:
        cross = self.cross if space.whole else self.for_reals or self.cross
        if self.settings:
            cross = partial(cross, **self.keywords(rules))
        return cross if self.stays_inside else partial(_clipped, cross, space)


def _clipped(cross: Callable[..., Genome], space: Space, *arguments: Any) -> Genome:
    return space.clipped(cross(*arguments))


RECOMBINATION_RULES = {
    "rectangle": RecombinationRule(
        rectangle,
        "The child is anywhere in its parents' rectangle.",
        tr_noop("had a child at height {height}, inside their rectangle."),
        lambda painter, mother, father, grown: painter.box(mother, father, grown),
        real_rectangle,
        stays_inside=True,
    ),
    "diagonal": RecombinationRule(
        diagonal,
        "The child is on the line between its parents.",
        tr_noop("had a child at height {height}, on the line between them."),
        lambda painter, mother, father, grown: painter.dashes(mother, father, grown),
        real_diagonal,
        stays_inside=True,
    ),
    "midpoint": RecombinationRule(
        midpoint,
        "The child is halfway between its parents.",
        tr_noop("had a child at height {height}, halfway between them."),
        _draw_midpoint,
        real_midpoint,
        stays_inside=True,
    ),
    "clone": RecombinationRule(
        clone,
        "The child is a copy of the first parent.",
        tr_noop("had a copy of the first, at height {height}."),
        lambda painter, mother, _, grown: painter.circle(mother, 22 * grown),
        stays_inside=True,
    ),
}
