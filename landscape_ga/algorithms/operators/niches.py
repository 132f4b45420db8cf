"""Goldberg and Richardson's fitness sharing: a bug shares its height with those near it.

Its niche count is the sum of max(0, 1 - distance / radius) over all bugs, itself included. Counts
are whole numbers of small parts, so that adding a bug and taking it out again leaves no trace.
"""

from math import ceil

import numpy as np

from landscape_ga.core import Array, order_of
from landscape_ga.core.events import Standing

PARTS = 4096  # of one bug
MOST_PAIRS = 4_000_000  # that are compared at a time


def overlap(right: Array, down: Array, radius: float) -> Array:
    """What a bug adds to the niche count of one so far away."""
    nearness = 1 - np.sqrt(right * right + down * down) / radius
    return (PARTS * np.maximum(nearness, 0)).astype(np.int64)


def niche_counts(points: Array, radius: float) -> Array:
    """Of all bugs at once. For many, a convolution is far quicker than comparing each pair."""
    xs, ys = (points - points.min(axis=0)).T
    columns, rows = int(xs.max()) + 1, int(ys.max()) + 1
    if len(xs) ** 2 < min(10 * columns * rows, MOST_PAIRS):
        return overlap(xs - xs[:, None], ys - ys[:, None], radius).sum(axis=1)
    shape = [32 * ceil((size + min(radius, size)) / 32) for size in (rows, columns)]
    crowds = np.bincount(ys * shape[1] + xs, minlength=shape[0] * shape[1]).reshape(shape)
    down, right = (np.minimum(np.arange(size), size - np.arange(size)) for size in shape)
    spectrum = np.fft.rfft2(crowds) * np.fft.rfft2(overlap(right, down[:, None], radius))
    return np.rint(np.fft.irfft2(spectrum, shape)[ys, xs]).astype(np.int64)


def shared_heights(heights: Array, counts: Array) -> Array:
    """Height 0 counts as 1, as it does in the draws."""
    return np.maximum(heights, 1) * PARTS / counts


def shared_standing(plain: Standing, points: Array, radius: float) -> Standing:
    fitness = shared_heights(plain.fitness, niche_counts(points, radius))
    order = order_of(fitness, plain.ids)
    return Standing(fitness[order], plain.ids[order])
