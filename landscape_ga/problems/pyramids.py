"""The fractal: level after level of pyramids, each half as high and four times as many."""

from collections.abc import Iterable

import numpy as np

from landscape_ga.core import Array

COLUMNS, ROWS = 400, 300
LEVELS = 8


def pyramids_of(level: int) -> tuple[int, int]:
    """How many pyramids a level (1 to 8) adds, and how high they are."""
    return 2 * 4 ** (level - 1), 128 // 2 ** (level - 1)


def fractal(seed: int, levels: int = LEVELS) -> Array:
    """The heights after so many levels."""
    random, groups = np.random.RandomState(seed), []  # numpy promises never to change this stream
    for count, height in map(pyramids_of, range(1, levels + 1)):
        xs = random.randint(COLUMNS, size=count, dtype=np.int32)
        ys = random.randint(ROWS, size=count, dtype=np.int32)
        groups.append((xs, ys, height))
    return pyramids(groups, (ROWS, COLUMNS))


def pyramids(groups: Iterable[tuple[Array, Array, int]], shape: tuple[int, int]) -> Array:
    """The sum of max(0, height - max(|dx|, |dy|)) around each centre, clipped at the edges.

    A group is the xs and ys of some centres, and their height. A pyramid is a stack of ever smaller
    square slabs, each 1 thick. Mark every slab by its four corners, +1 where it begins and -1 where
    it ends; running sums then fill them all in at once.
    """
    rows, columns = shape
    corners = np.zeros((rows + 1, columns + 1), np.int32)
    for xs, ys, height in groups:
        reach = np.arange(height, dtype=np.int32)[:, None]
        left, right = np.maximum(xs - reach, 0), np.minimum(xs + reach + 1, columns)
        top, bottom = np.maximum(ys - reach, 0), np.minimum(ys + reach + 1, rows)
        for y, x, sign in (top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1):
            np.add.at(corners.ravel(), (y * (columns + 1) + x).ravel(), np.int32(sign))
    for axis in 0, 1:
        corners.cumsum(axis, np.int32, out=corners)
    return corners[:rows, :columns]
