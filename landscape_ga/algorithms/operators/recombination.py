"""Where a child is born."""

from collections.abc import Callable
from math import floor
from typing import NamedTuple

from landscape_ga.core import Genome, Point, Random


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
    """These three are the same rules for any number of real variables."""
    return tuple([a + random() * (b - a) for a, b in zip(mother, father, strict=True)])


def real_diagonal(mother: Genome, father: Genome, random: Random) -> Genome:
    share = random()
    return real_rectangle(mother, father, lambda: share)


def real_midpoint(mother: Genome, father: Genome, random: Random) -> Genome:
    return real_rectangle(mother, father, lambda: 0.5)


class RecombinationRule(NamedTuple):
    cross: Callable[[Point, Point, Random], Point]
    blend: Callable[[Genome, Genome, Random], Genome]
    help: str


RECOMBINATION_RULES = {
    "rectangle": RecombinationRule(
        rectangle, real_rectangle, "The child is anywhere in its parents' rectangle."
    ),
    "diagonal": RecombinationRule(
        diagonal, real_diagonal, "The child is on the line between its parents."
    ),
    "midpoint": RecombinationRule(
        midpoint, real_midpoint, "The child is halfway between its parents."
    ),
    "clone": RecombinationRule(clone, clone, "The child is a copy of the first parent."),
}
