"""The fractal: level after level of pyramids, each half as high and four times as many."""

from collections.abc import Iterator

import numpy as np

from landscape_ga.core import Array

COLUMNS, ROWS = 400, 300
LEVELS = 8


def pyramids_of(level: int) -> tuple[int, int]:
    """How many pyramids a level (1 to 8) adds, and how high they are."""
    return 2 * 4 ** (level - 1), 128 // 2 ** (level - 1)


def fractal_levels(seed: int) -> Iterator[Array]:
    """The heights after each level."""
    random = np.random.RandomState(seed)  # numpy promises never to change this stream
    heights = np.zeros((ROWS, COLUMNS), np.int64)
    for level in range(1, LEVELS + 1):
        count, height = pyramids_of(level)
        xs = random.randint(COLUMNS, size=count, dtype=np.int32)
        ys = random.randint(ROWS, size=count, dtype=np.int32)
        heights = heights + pyramids(xs, ys, height, (ROWS, COLUMNS))
        yield heights


def pyramids(xs: Array, ys: Array, height: int, shape: tuple[int, int]) -> Array:
    """The sum of max(0, height - max(|dx|, |dy|)) around each centre, clipped at the edges.

    A pyramid is a stack of ever smaller square slabs, each 1 thick. Mark every slab by its four
    corners, +1 where it begins and -1 where it ends; running sums then fill them all in at once.
    """
    rows, columns = shape
    reach = np.arange(height)[:, None]
    left, right = np.maximum(xs - reach, 0), np.minimum(xs + reach + 1, columns)
    top, bottom = np.maximum(ys - reach, 0), np.minimum(ys + reach + 1, rows)
    corners = np.zeros((rows + 1, columns + 1), np.int64)
    for y, x, sign in (top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1):
        np.add.at(corners.ravel(), (y * (columns + 1) + x).ravel(), sign)
    corners.cumsum(axis=0, out=corners).cumsum(axis=1, out=corners)
    return corners[:rows, :columns]
