"""Who is removed. A draw gives the victim's index and, if it lost to one bug, that rival."""

from bisect import bisect_left
from collections.abc import Callable
from math import floor
from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.operators.wheel import LOW_END, draw_weighted, weighted_odds
from landscape_ga.core import Array, Bug, World
from landscape_ga.core.events import Born

Verdict = tuple[int, Bug | None]


def inverse_weight(fitness: float) -> float:
    """Height 0 counts as 1, since a map can have ground at 0."""
    return 1.0 / fitness if fitness > 1 else 1.0


def inverse(bugs: list[Bug], birth: Born, world: World) -> Verdict:
    """More likely a low bug, but neither the best nor the newborn is safe."""
    return draw_weighted(bugs, inverse_weight, LOW_END, world.random), None


def worst(bugs: list[Bug], birth: Born, world: World) -> Verdict:
    return 0, None


def unique(bugs: list[Bug], birth: Born, world: World) -> Verdict:
    """The lowest goes, unless the child is no better than it, or is a copy of a living bug."""
    child = birth.child
    level = bugs[bisect_left(bugs, (child.fitness,)) : bisect_left(bugs, child)]
    unwanted = child.fitness == bugs[0].fitness or any(bug.genome == child.genome for bug in level)
    return bisect_left(bugs, child) if unwanted else 0, None


def uniform(bugs: list[Bug], birth: Born, world: World) -> Verdict:
    return floor(len(bugs) * world.random()), None


def crowding(bugs: list[Bug], birth: Born, world: World) -> Verdict:
    child, (mother, father), distance = birth.child, birth.parents, world.problem.distance
    fathers = distance(child.genome, father.genome) < distance(child.genome, mother.genome)
    loser, winner = sorted([child, father if fathers else mother])
    return bisect_left(bugs, loser), winner


class RemovalRule(NamedTuple):
    draw: Callable[[list[Bug], Born, World], Verdict]
    odds: Callable[[Array], Array | None]
    help: str


REMOVAL_RULES = {
    "inverse": RemovalRule(
        inverse,
        lambda fitnesses: weighted_odds(fitnesses, inverse_weight),
        "The lower a bug, the likelier it goes. Even the best can.",
    ),
    "worst": RemovalRule(
        worst,
        lambda fitnesses: np.eye(1, len(fitnesses))[0],
        "The worst bug goes, as in Whitley's Genitor.",
    ),
    "unique": RemovalRule(
        unique,
        lambda _: None,
        "The worst bug goes; but the child does, if it is no better or a duplicate.",
    ),
    "uniform": RemovalRule(
        uniform,
        lambda fitnesses: np.full(len(fitnesses), 1 / len(fitnesses)),
        "Any bug may go, whatever its height.",
    ),
    "crowding": RemovalRule(
        crowding,
        lambda _: None,
        "The worse of the child and its nearer parent goes. That keeps several hills alive.",
    ),
}
