"""Drawing a bug with a chance proportional to a weight that follows from its fitness."""

from collections.abc import Callable
from math import floor, isqrt

import numpy as np

from landscape_ga.core import Array, Bug, Random

Weight = Callable[[float], float]
LOW_END, HIGH_END = 0, -1  # `i ^ LOW_END` is i; `i ^ HIGH_END` is -1 - i, counting from the end


def weighted_odds(fitnesses: Array, weight: Weight) -> Array:
    levels, level_of_bug = np.unique(fitnesses, return_inverse=True)
    weights = np.array([weight(level) for level in levels.tolist()])[level_of_bug]
    return weights / float(weights.sum())


def draw_weighted(bugs: list[Bug], weight: Weight, heavy_end: int, random: Random) -> int:
    """A bug's index, like `random.choices(range(len(bugs)), weights)`, but without all the weights.

    Picture the weights as bars, tallest first, under a roof. Throw darts under the roof until
    one hits a bar. A flat roof would be mostly air when one bug far outweighs the rest, so
    ours steps down after the first √N bars: no population needs more than about 2√N darts.
    """
    size = len(bugs)
    front = isqrt(size)
    front_roof = weight(bugs[heavy_end].fitness)
    back_roof = weight(bugs[front ^ heavy_end].fitness)
    front_area = front * front_roof
    area = front_area + (size - front) * back_roof
    while True:
        if random() * area < front_area:
            bar, roof = floor(random() * front), front_roof
        else:
            bar, roof = front + floor(random() * (size - front)), back_roof
        if random() * roof < weight(bugs[bar ^ heavy_end].fitness):
            return (bar ^ heavy_end) % size
