"""Jones and Forrest's fitness-distance correlation: does height tell how near the summit is?"""

from math import ceil, sqrt

import numpy as np

from landscape_ga.problems.landscape import Landscape

MOST_POINTS, MOST_SUMMITS = 120_000, 50  # beyond these, evenly spaced ones stand for the rest


def fitness_distance_correlation(landscape: Landscape) -> float | None:
    """Near -1, climbing leads to the summit; above 0, away from it. None on a flat map."""
    every = ceil(sqrt(landscape.points / MOST_POINTS))
    heights = landscape.heights[::every, ::every]
    ys, xs = np.ogrid[: landscape.rows : every, : landscape.columns : every]
    nearest = np.full(heights.shape, np.inf)
    for x, y in landscape.summits[:: ceil(len(landscape.summits) / MOST_SUMMITS)]:
        np.minimum(nearest, (xs - x) ** 2 + (ys - y) ** 2, out=nearest)
    if heights.min() == heights.max():
        return None
    distances = np.where(heights == landscape.optimum, 0, np.sqrt(nearest))
    return float(np.corrcoef(heights.ravel(), distances.ravel())[0, 1])
