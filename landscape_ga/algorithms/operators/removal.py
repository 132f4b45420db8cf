"""Who is removed. A draw gives the victim's index and, if it lost to one bug, that rival."""

from bisect import bisect_left
from collections.abc import Callable
from math import floor
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.operators.wheel import LOW_END, draw_weighted, weighted_odds
from landscape_ga.core import Array, Bug, World, tr_noop

Victim = tuple[int, Bug | None]


def inverse_weight(fitness: float) -> float:
    """Height 0 counts as 1, since a map can have ground at 0."""
    return 1.0 / fitness if fitness > 1 else 1.0


def inverse(bugs: list[Bug], birth: Born, world: World) -> Victim:
    """More likely a low bug, but neither the best nor the newborn is safe."""
    return draw_weighted(bugs, inverse_weight, LOW_END, world.random), None


def worst(bugs: list[Bug], birth: Born, world: World) -> Victim:
    return 0, None


def unique(bugs: list[Bug], birth: Born, world: World) -> Victim:
    """The lowest goes, unless the child is no better than it, or is a copy of a living bug."""
    child = birth.child
    level = bugs[bisect_left(bugs, (child.fitness,)) : bisect_left(bugs, child)]
    unwanted = child.fitness == bugs[0].fitness or any(bug.genome == child.genome for bug in level)
    return bisect_left(bugs, child) if unwanted else 0, None


def uniform(bugs: list[Bug], birth: Born, world: World) -> Victim:
    return floor(len(bugs) * world.random()), None


def crowding(bugs: list[Bug], birth: Born, world: World) -> Victim:
    child, (mother, father), distance = birth.child, birth.parents, world.problem.space.distance
    fathers = distance(child.genome, father.genome) < distance(child.genome, mother.genome)
    loser, winner = sorted([child, father if fathers else mother])
    return bisect_left(bugs, loser), winner


def nearest(bugs: list[Bug], birth: Born, world: World) -> Victim:
    """Harik's restricted tournament: the child competes with the nearest of a few at random."""
    child, place, distance = (
        birth.child,
        bisect_left(bugs, birth.child),
        world.problem.space.distance,
    )
    picks = (floor((len(bugs) - 1) * world.random()) for _ in range(birth.rules.window_size))
    birth.window = [bugs[pick + (pick >= place)] for pick in picks]
    rival = min(birth.window, key=lambda bug: distance(child.genome, bug.genome))
    loser, winner = sorted([child, rival])
    return bisect_left(bugs, loser), winner


class RemovalRule(NamedTuple):
    """A way to choose the victim.

    A sentence may hold the victim's {height}, {rank} and {chance}, the bugs' {count}, any setting
    by its name, and {at}, which reads "at height 76" on a map and "at 0.3" elsewhere.
    """

    choose: Callable[[list[Bug], Born, World], Victim]  # Genitor's settings are `birth.rules`
    help: str
    sentence: str = tr_noop("The bug {at} was removed.")
    odds: Callable[[Array, Any], Array] | None = None  # (heights, settings) → each chance
    child_sentence: str = ""  # if the victim is the child, and that needs other words
    follows_from_birth: bool = False  # once the child is born, nothing is left to chance
    keeps_variety: bool = False  # the bugs never come level, so that cannot end the run
    explanation: str = ""  # for the close-up, in place of the sentence


WORST_GOES = tr_noop("{worst} of the {count} bugs, {at}, was removed.")
REMOVAL_RULES = {
    "inverse": RemovalRule(
        inverse,
        "The lower a bug, the likelier it goes. Even the best can.",
        tr_noop(
            "The bug {at}, of rank {rank} (1 is the lowest), was removed. "
            "Its chance was {chance}; an even share among {count} would be {even}."
        ),
        lambda fitnesses, _: weighted_odds(fitnesses, inverse_weight),
        explanation=tr_noop(
            "One of the {count} bugs is drawn for removal: the lower, the likelier, but none is "
            "safe. The draw falls on the one {at}, whose chance was {chance}."
        ),
    ),
    "worst": RemovalRule(
        worst,
        "The worst bug goes, as in Whitley's Genitor.",
        WORST_GOES,
        lambda fitnesses, _: np.eye(1, len(fitnesses))[0],
    ),
    "unique": RemovalRule(
        unique,
        "The worst bug goes; but the child does, if it is no better or a duplicate.",
        WORST_GOES,
        child_sentence=tr_noop(
            "The child, at {height}, was dropped: it is a duplicate, or no better than the worst."
        ),
        follows_from_birth=True,
        keeps_variety=True,
    ),
    "uniform": RemovalRule(
        uniform,
        "Any bug may go, whatever its height.",
        tr_noop("The bug {at} was removed by pure chance: {chance} for each."),
        lambda fitnesses, _: np.full(len(fitnesses), 1 / len(fitnesses)),
    ),
    "crowding": RemovalRule(
        crowding,
        "The worse of the child and its nearer parent goes. That keeps several hills alive.",
        tr_noop("The child, at {rival}, replaced its nearer parent, at {height}."),
        child_sentence=tr_noop(
            "The child, at {height}, lost to its nearer parent, at {rival}, and was removed."
        ),
        follows_from_birth=True,
        keeps_variety=True,
    ),
    "nearest": RemovalRule(
        nearest,
        "Restricted tournament: the child competes with the nearest of a few random bugs.",
        tr_noop(
            "The child, at {rival}, replaced the nearest of {window_size} bugs picked at random, "
            "at {height}."
        ),
        child_sentence=tr_noop(
            "The child, at {height}, lost to the nearest of {window_size} bugs picked at random, "
            "at {rival}, and was removed."
        ),
        keeps_variety=True,
    ),
}
