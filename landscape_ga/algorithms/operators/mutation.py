"""Mutation: of bits, and of a point."""

from math import log1p, sqrt
from typing import Any

import numpy as np
from numpy.random import RandomState

from landscape_ga.algorithms.operators.encodings import changes_of
from landscape_ga.core import Array, Genome, World


def struck(count: int, rate: float, random: RandomState) -> Array:
    """Places among so many, each taken with this chance.

    Drawing the gaps between them is far quicker than drawing a number for each place.
    """
    if rate in (0, 1):
        return np.arange(round(rate * count))
    places, enough = np.array([-1.0]), int(count * rate + 4 * sqrt(count * rate)) + 4
    while places[-1] < count:
        with np.errstate(over="ignore"):
            gaps = np.floor(np.log1p(-random.random_sample(enough)) / log1p(-rate)) + 1
        places = np.concatenate([places, places[-1] + gaps.cumsum()])
    return places[1 : np.searchsorted(places, count)].astype(np.intp)


def flipped(genes: Array, rate: float, unit: int, random: RandomState) -> Array:
    """A unit of several bits takes any of its other values."""
    genes, changes = genes.copy(), changes_of(unit)
    places = struck(genes.size // unit, rate, random)
    picks = random.randint(len(changes), size=len(places)) if unit > 1 else 0
    genes.reshape(-1, unit)[places] ^= changes[picks]
    return genes


def jumped(genome: Genome, rules: Any, world: World) -> Genome | None:
    """Without bits: now and then, a child lands somewhere else nearby."""
    if world.random() < rules.mutation_rate:
        return world.problem.space.mutated(genome, rules.mutation_reach, world.random)
    return None
