"""Who is removed: any bug, with a chance inversely proportional to its height."""

from math import floor, isqrt

import numpy as np

from landscape_ga.core import Array, Bug, Random


def weight(fitness: float) -> float:
    """Height 0 counts as 1, since every map has ground at 0."""
    return 1 / fitness if fitness > 1 else 1.0


def inverse_odds(fitnesses: Array) -> Array:
    levels, level_of_bug = np.unique(fitnesses, return_inverse=True)
    weights: Array = np.array([weight(level) for level in levels.tolist()])[level_of_bug]
    return weights / float(weights.sum())


def draw_inverse(bugs: list[Bug], random: Random) -> int:
    """The index of the victim, found without adding up all the weights.

    Picture the weights as bars, tallest first, under a roof. Throw darts under the roof until
    one hits a bar. A flat roof would be mostly air when one bug stands far below the rest, so
    ours steps down after the first √N bars: no population needs more than about 2√N darts.
    """
    size = len(bugs)
    front = isqrt(size)
    front_roof = weight(bugs[0].fitness)
    back_roof = weight(bugs[front].fitness)
    front_area = front * front_roof
    area = front_area + (size - front) * back_roof
    while True:
        if random() * area < front_area:
            index, roof = floor(random() * front), front_roof
        else:
            index, roof = front + floor(random() * (size - front)), back_roof
        if random() * roof < weight(bugs[index].fitness):
            return index
