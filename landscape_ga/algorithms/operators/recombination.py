"""Where a child is born."""

from collections.abc import Callable
from functools import partial
from math import floor
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.algorithms.births import ANY_CHILD
from landscape_ga.core import Array, Genome, Grid, Point, Random, Space, tr_noop
from landscape_ga.core.events import Painter, Span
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


def blx(mother: Genome, father: Genome, random: Random, alpha: float) -> Genome:
    """Eshelman and Schaffer's blend: the rectangle, wider by `alpha` of its size on each side."""
    return real_rectangle(mother, father, lambda: random() * (1 + 2 * alpha) - alpha)


def sbx(mother: Genome, father: Genome, random: Random, eta: float) -> Genome:
    """Deb and Agrawal's simulated binary crossover: each gene is near that of either parent."""

    def share() -> float:
        draw = 2 * random()
        spread: float = (draw if draw <= 1 else 1 / (2 - draw)) ** (1 / (eta + 1))  # their beta
        return (1 + spread) / 2 if random() < 0.5 else (1 - spread) / 2

    return real_rectangle(mother, father, share)


def _blx_span(a: float, b: float, alpha: float) -> Span:
    return Span(*_widened(a, b, alpha))


def _sbx_span(a: float, b: float, eta: float) -> Span:
    """It has no ends. This part holds 49 of 50 children, unless that is too wide to show."""
    widest = min(25 ** (1 / (eta + 1)), 3)
    spreads = abs(np.linspace(-widest, widest, 201))
    density = np.where(spreads <= 1, spreads**eta, np.maximum(spreads, 1) ** -(eta + 2))
    return Span(*_widened(a, b, (widest - 1) / 2), density / density.max())


def _widened(a: Any, b: Any, share: float) -> tuple[Array, Array]:
    margin = share * abs(np.subtract(b, a))
    return np.minimum(a, b) - margin, np.maximum(a, b) + margin


def _draw_blx(painter: Painter, mother: Genome, father: Genome, grown: float, alpha: float) -> None:
    painter.box(mother, father, 1)
    painter.box(*_widened(mother, father, alpha * grown), 1)


def _draw_sbx(painter: Painter, mother: Genome, father: Genome, grown: float, eta: float) -> None:
    for corner in (mother[0], father[1]), (father[0], mother[1]):
        painter.dashes(mother, corner, grown)
        painter.dashes(father, corner, grown)


def _draw_midpoint(painter: Painter, mother: Genome, father: Genome, grown: float) -> None:
    painter.dashes(mother, father, grown)
    painter.circle(np.add(mother, father) / 2, 16 * grown)


class Mixing(NamedTuple):
    """What the close-up says and shows of one gene.

    A sentence may hold the {gene}'s name, the parents' {a} and {b}, the {low} and {high} ends of
    the span, the child's {value}, and any setting by its name.
    """

    sentence: str = tr_noop("From its parents' {a} and {b}, the child gets {gene} = {value}.")
    span: Callable[..., Span] | None = None  # (a, b): the values that the child can get
    outcome: str = ""  # what the genes make together, on a map


def _between(a: float, b: float) -> Span:
    return Span(min(a, b), max(a, b))


class RecombinationRule(NamedTuple):
    """A way to make a child's genes. `ParentRule` tells how its `sentence` is used."""

    cross: Callable[..., Genome]  # (mother, father, random) → child
    help: str
    sentence: str = ANY_CHILD
    draw: Callable[..., None] | None = None  # (Painter, mother, father, grown): where it can be
    for_reals: Callable[..., Genome] | None = None  # in place of `cross`, off a map's grid
    settings: tuple[str, ...] = ()  # of Genitor's; all its functions get them as keywords
    stays_inside: bool = False  # or else each child is clipped to the map, and rounded
    mixing: Mixing = Mixing()

    def keywords(self, rules: Settings) -> dict[str, Any]:
        return {name: getattr(rules, name) for name in self.settings}

    def function(self, rules: Settings, space: Space) -> Callable[[Genome, Genome, Random], Genome]:
        on_grid = isinstance(space, Grid)
        cross = self.cross if on_grid else self.for_reals or self.cross
        if self.settings:
            cross = partial(cross, **self.keywords(rules))
        fits = self.stays_inside and (on_grid or not space.whole)
        return cross if fits else partial(_clipped, cross, space)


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
        mixing=Mixing(
            tr_noop(
                "The child's {gene} is drawn at random between its parents' {low} and {high}: "
                "it is {value}."
            ),
            _between,
            tr_noop("The two intervals make the rectangle."),
        ),
    ),
    "diagonal": RecombinationRule(
        diagonal,
        "The child is on the line between its parents.",
        tr_noop("had a child at height {height}, on the line between them."),
        lambda painter, mother, father, grown: painter.dashes(mother, father, grown),
        real_diagonal,
        stays_inside=True,
        mixing=Mixing(
            tr_noop(
                "The child is one random share of the way from parent 1 to parent 2, in every "
                "gene. From {a} to {b}, that gives {gene} = {value}."
            ),
            _between,
        ),
    ),
    "midpoint": RecombinationRule(
        midpoint,
        "The child is halfway between its parents.",
        tr_noop("had a child at height {height}, halfway between them."),
        _draw_midpoint,
        real_midpoint,
        stays_inside=True,
        mixing=Mixing(
            tr_noop("The child's {gene} is halfway between its parents' {a} and {b}: {value}.")
        ),
    ),
    "clone": RecombinationRule(
        clone,
        "The child is a copy of the first parent.",
        tr_noop("had a copy of the first, at height {height}."),
        lambda painter, mother, _, grown: painter.circle(mother, 22 * grown),
        stays_inside=True,
        mixing=Mixing(tr_noop("The child's {gene} is a copy of parent 1's: {value}.")),
    ),
    "blx": RecombinationRule(
        blx,
        "The child is anywhere in its parents' rectangle, widened on each side (BLX).",
        tr_noop("had a child at height {height}, inside their widened rectangle."),
        _draw_blx,
        settings=("alpha",),
        mixing=Mixing(
            tr_noop(
                "The interval between {a} and {b} is widened by {alpha:.0%} on each side. From "
                "{low} to {high}, the child's {gene} is drawn at random: it is {value}."
            ),
            _blx_span,
        ),
    ),
    "sbx": RecombinationRule(
        sbx,
        "Each gene is likely to be near one parent's, on either side of it (SBX).",
        tr_noop("had a child at height {height}, by simulated binary crossover."),
        _draw_sbx,
        settings=("eta",),
        mixing=Mixing(
            tr_noop(
                "The child's {gene} is drawn around {a} or {b}, likeliest where the bar is "
                "thickest: it is {value}."
            ),
            _sbx_span,
        ),
    ),
}
