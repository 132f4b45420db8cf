"""Connected parts of a grid. A cell is a point's number in reading order."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from landscape_ga.core import Array

SMALLEST_PLAIN = 0.001  # as a share of the map; less is only a step in a slope


def chain_ends(pointers: Array) -> Array:
    """Where each chain of pointers ends."""
    while not np.array_equal(further := pointers.take(pointers), pointers):
        pointers = further
    return pointers


def neighbours(grid: Array) -> Iterator[tuple[Any, Any]]:
    """Pairs of slices that between them set each point beside each of its neighbours once."""
    rows, columns = grid.shape
    for dy, dx in (0, 1), (1, 0), (1, 1), (1, -1):
        here = np.s_[: rows - dy, max(-dx, 0) : columns - max(dx, 0)]
        yield here, np.s_[dy:, max(dx, 0) : columns - max(-dx, 0)]


def plains(heights: Array, uphill: Array) -> Iterator[tuple[Array, Array]]:
    """Each stretch of level ground, highest first: its cells, and those of its rising rim.

    `uphill` has each cell's highest neighbour; of equals, the first.
    """
    cells, flat = np.arange(heights.size), heights.ravel()
    is_level = flat[uphill] == flat
    if np.bincount(flat[is_level]).max() < SMALLEST_PLAIN * heights.size:
        return
    labels, level = chain_ends(np.where(is_level, uphill, cells)), is_level.reshape(heights.shape)
    numbers, joins = labels.reshape(heights.shape), []
    for here, there in neighbours(heights):
        joined = (numbers[here] != numbers[there]) & (heights[here] == heights[there])
        joined &= level[here] | level[there]
        joins.append([numbers[here][joined], numbers[there][joined]])
    pairs, roots = np.concatenate(joins, axis=1), cells.copy()
    while not np.array_equal(*(pairs := roots[pairs])):
        np.minimum.at(roots, pairs.max(axis=0), pairs.min(axis=0))
        roots = chain_ends(roots)
    labels = roots[labels]
    large = np.flatnonzero(np.bincount(labels, is_level) >= SMALLEST_PLAIN * heights.size)
    members = np.flatnonzero(np.isin(labels, large, kind="table"))
    owners = labels[members]
    for label in large[np.argsort(-flat[large], kind="stable")]:
        own = members[owners == label]
        yield own[is_level[own]], own[~is_level[own]]
