"""Who becomes a parent: Whitley's linear ranking with bias 2.

The lowest r of N bugs together have the chance (r / N)², so rank r alone has (2r - 1) / N².
"""

from math import floor, sqrt

import numpy as np

from landscape_ga.core import Array, Random


def rank_odds(size: int) -> Array:
    return np.diff((np.arange(size + 1) / size) ** 2)


def draw_by_rank(size: int, random: Random) -> int:
    """The index of a parent: solve (r / N)² = random() for r."""
    return floor(size * sqrt(random()))
