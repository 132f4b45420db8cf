"""The hills of a map: prominent summits, each with all the ground that climbs to it."""

from dataclasses import dataclass, replace
from math import ceil, sqrt
from string import ascii_uppercase

import numpy as np

from landscape_ga.core import Array, Point
from landscape_ga.problems.regions import chain_ends, neighbours, plains

LEAST_PROMINENCE = 0.15  # as a share of the map's range of heights
MOST_POINTS = 120_000  # that are looked at one by one


@dataclass(frozen=True)
class Hill:
    """A prominent summit."""

    letter: str
    summit: Point
    height: int
    prominence: int  # how far one must descend from the summit to get anywhere higher


@dataclass(frozen=True, eq=False)
class Hills:
    """All hills of a map, and which of them each point belongs to."""

    all: list[Hill]  # highest first, except in a duel
    grid: Array  # grid[y, x] is the index of the hill that the point belongs to

    @property
    def highest(self) -> Hill:
        return max(self.all, key=lambda hill: hill.height)

    def at(self, point: Point) -> Hill:
        x, y = point
        return self.all[int(self.grid[y, x])]


def find_hills(heights: Array) -> Hills:
    """On a large map, square blocks stand in for points, each as high as its highest."""
    (rows, columns), side = heights.shape, ceil(sqrt(heights.size / MOST_POINTS))
    height_range = int(heights.max() - heights.min())
    if side == 1:
        return _hills_of(heights, height_range)
    blocks = _hills_of(_highest_of(_highest_of(heights, side).T, side).T, height_range)

    def top_of(block: Point) -> Point:
        left, top = side * block[0], side * block[1]
        within = heights[top : top + side, left : left + side]
        y, x = divmod(int(within.argmax()), within.shape[1])
        return left + x, top + y

    grid = blocks.grid.repeat(side, axis=1)[:, :columns].repeat(side, axis=0)
    hills = [replace(hill, summit=top_of(hill.summit)) for hill in blocks.all]
    return Hills(hills, grid[:rows])


def _highest_of(heights: Array, rows: int) -> Array:
    """Shrink each group of so many rows to one, with the highest point of each column."""
    highest = heights[::rows].copy()
    for first in range(1, rows):
        others = heights[first::rows]
        np.maximum(highest[: len(others)], others, out=highest[: len(others)])
    return highest


def _hills_of(heights: Array, height_range: int) -> Hills:
    peaks, basins, uphill = _climb(heights)
    peak_heights = heights.ravel()[peaks]
    prominences, leans_on = _flood(peak_heights.tolist(), _passes(heights, basins, len(peaks)))

    prominences[0] = height_range
    by_prominence = np.argsort(-prominences, kind="stable")[: len(ascii_uppercase)]
    prominent = prominences[by_prominence] >= LEAST_PROMINENCE * height_range
    summits = np.sort(by_prominence[prominent])

    leans_on[summits] = summits
    hill_of_peak = np.searchsorted(summits, chain_ends(leans_on)).astype(np.uint8)
    ys, xs = np.divmod(peaks[summits], heights.shape[1])
    hills = [
        Hill(letter, (int(x), int(y)), int(peak_heights[peak]), int(prominences[peak]))
        for letter, peak, x, y in zip(ascii_uppercase, summits, xs, ys, strict=False)
    ]

    grid = hill_of_peak[basins]
    if len(hills) == 1 or not (level := list(plains(heights, uphill))):
        return Hills(hills, grid)

    # A climb that reaches a plain goes on to the nearest of the hills around it. So does one from
    # a slight peak that has no higher way out than across the plain.
    way_out, shares = peak_heights - prominences, []
    way_out[summits] = -1
    uphill[peaks] = peaks[leans_on]
    for plain, rim in level:
        is_loose = way_out[basins.flat[rim]] == heights.flat[plain[0]]
        if not is_loose.all():
            shared = np.concatenate([plain, peaks[np.unique(basins.flat[rim[is_loose]])]])
            shares.append((shared, rim[~is_loose]))
            uphill[shared] = shared
    ends, hill_of = chain_ends(uphill), grid.ravel()
    for shared, rim in shares:
        around = np.unique(hill_of[ends[rim]])
        hill_of[shared] = around[_nearest(shared, xs[around], ys[around], heights.shape[1])]
    return Hills(hills, hill_of[ends].reshape(heights.shape))


def _nearest(cells: Array, xs: Array, ys: Array, columns: int) -> Array:
    """For each cell, the index of the nearest of these points."""
    down, across = np.divmod(cells.astype(np.int32), columns)
    nearest, least = np.zeros(len(cells), int), np.inf
    for index, (x, y) in enumerate(zip(xs.tolist(), ys.tolist(), strict=True)):
        squares = (across - x) ** 2 + (down - y) ** 2
        nearest[squares < least] = index
        least = np.minimum(least, squares)
    return nearest


def _climb(heights: Array) -> tuple[Array, Array, Array]:
    """The local peaks, highest first; each point's peak, by its number; and its next step up."""
    size = heights.size
    # Height first, then position: no two points tie, so a climb can cross level ground.
    order = heights.astype(np.int64) * size + np.arange(size)[::-1].reshape(heights.shape)
    padded = np.pad(order, 1, constant_values=-1)
    across = np.maximum(np.maximum(padded[:, :-2], padded[:, 2:]), padded[:, 1:-1])
    highest_near = np.maximum(np.maximum(across[:-2], across[2:]), across[1:-1])
    uphill = size - 1 - highest_near.ravel() % size

    peaks = np.flatnonzero(highest_near == order)
    peaks = peaks[np.argsort(-order.ravel()[peaks])]
    number = np.zeros(size, np.int32)
    number[peaks] = np.arange(len(peaks))
    return peaks, number[chain_ends(uphill)].reshape(heights.shape), uphill


def _passes(heights: Array, basins: Array, count: int) -> list[tuple[int, int, int]]:
    """(height, basin, basin) of the highest pass between any two touching basins, highest first."""
    levels, pairs = [], []
    for here, there in neighbours(heights):
        border = np.flatnonzero(basins[here] != basins[there])
        one, other = basins[here].ravel()[border], basins[there].ravel()[border]
        pairs.append(np.minimum(one, other).astype(np.int64) * count + np.maximum(one, other))
        levels.append(np.minimum(heights[here], heights[there]).ravel()[border])
    touching, which = np.unique(np.concatenate(pairs), return_inverse=True)
    highest = np.zeros(len(touching), heights.dtype)
    np.maximum.at(highest, which, np.concatenate(levels))
    downwards = np.argsort(-highest, kind="stable")
    one, other = np.divmod(touching[downwards], count)
    return list(zip(highest[downwards].tolist(), one.tolist(), other.tolist(), strict=True))


def _flood(peak_heights: list[int], passes: list[tuple[int, int, int]]) -> tuple[Array, Array]:
    """Drain a flooded map and watch the islands join.

    When two join, the lower one's peak learns its prominence, and the basin across the pass that
    it leans on: if the peak is too slight to be a hill, its ground goes wherever that basin's does.
    """
    prominences = [0] * len(peak_heights)
    leans_on = list(range(len(peak_heights)))
    higher = leans_on.copy()

    def top_of_island(peak: int) -> int:
        while higher[peak] != peak:
            higher[peak] = higher[higher[peak]]
            peak = higher[peak]
        return peak

    for level, one, other in passes:
        top, other_top = top_of_island(one), top_of_island(other)
        if top != other_top:
            lower, upper, across = (
                (other_top, top, one) if top < other_top else (top, other_top, other)
            )
            prominences[lower] = peak_heights[lower] - level
            leans_on[lower] = across
            higher[lower] = upper
    return np.array(prominences), np.array(leans_on)
