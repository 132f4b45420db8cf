"""Drawing a bug with a chance proportional to a weight that follows from its fitness."""

from collections.abc import Callable
from math import floor, isqrt

import numpy as np

from landscape_ga.core import Array, Bug, Random

Weight = Callable[[float], float]
LOW_END, HIGH_END = 0, -1  # `i ^ LOW_END` is i; `i ^ HIGH_END` is -1 - i, counting from the end
TALL = 1 / 16  # of the bars at the back; the next one is a ceiling over all the others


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
    back = float(size - front)
    front_roof = weight(bugs[heavy_end].fitness)
    back_roof = ceiling = weight(bugs[front ^ heavy_end].fitness)
    front_area = front * front_roof
    area = front_area + back * back_roof
    if size > 2000:  # most darts then fly so high that there is no need to look at their bar
        ceiling = weight(bugs[(front + floor(TALL * back)) ^ heavy_end].fitness)
    while True:
        if random() * area < front_area:
            bar, dart = floor(random() * front), random() * front_roof
        else:
            along, dart = random(), random() * back_roof
            if dart >= ceiling and along >= TALL:
                continue
            bar = front + floor(along * back)
        if dart < weight(bugs[bar ^ heavy_end].fitness):
            return (bar ^ heavy_end) % size
