"""Screens fractals for a contest of two camps: python -m tests.twin_peaks FIRST LAST

It prints the maps from FIRST to LAST that pass, for the list in engine/twin_peaks.py. With no
arguments, it measures that list on run seeds that the screening never uses. The list has those from
10,000 to 189,999, but for four that did least well on the seeds from 1,000,000.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from math import dist
from typing import NamedTuple

import numpy as np

from landscape_ga import Genitor, Landscape, Run
from landscape_ga.engine import count_holders
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.pyramids import COLUMNS, ROWS, pyramids_of

BUGS, EVERY, LASTING = 200, 20, 200  # births between looks, and those that make a contest
# After so many runs, the least share with lasting camps, and the least share of wins for each hill.
# The last are well above the promised 60% and a quarter, to allow for luck.
HURDLES = {
    2: (0.5, 0),
    5: (0.4, 0),
    12: (0.5, 0.16),
    40: (0.65, 0.27),
    90: (0.7, 0.32),
    240: (0.73, 0.36),
}
YS, XS = np.mgrid[5:ROWS:10, 5:COLUMNS:10].reshape(2, -1).astype(np.int32)
FRESH_SEEDS = range(2_000_000, 2_000_200)


class Contest(NamedTuple):
    two_camps: int  # the births for which they stood
    decided: int  # the births until one camp had 95% of the bugs
    camp: int  # the winner by camps, or -1
    hill: int  # and by the borders of the hills


def contest(land, seed):
    """Two camps stand while each has a fifth of the bugs, and both together three fifths."""
    run, display, standing = Run(land, Genitor(BUGS), seed), display_of(land), 0
    while not run.stopped:
        for _ in range(2 * EVERY):
            run.step()
        a, b, _ = land.camps.sizes(display.cells(run.search.bugs))
        standing += EVERY * (min(a, b) >= 0.2 * BUGS and a + b >= 0.6 * BUGS)
        if max(a, b) >= 0.95 * BUGS:
            break
    camp = -1 if a == b else int(b > a)
    return Contest(standing, run.evaluations - BUGS, camp, int(np.argmax(count_holders(run))))


def shares(contests):
    """Of the runs with lasting camps; and of the wins of the weaker hill, by either count."""
    two_camps, _, camp, hill = np.array(contests).T
    wins = [(winners == side).mean() for winners in (camp, hill) for side in (0, 1)]
    return (two_camps >= LASTING).mean(), min(wins)


def looks_promising(number):
    """From its four largest levels, at every tenth point: two like heaps of high ground."""
    random, heights = np.random.RandomState(number), np.full(len(XS), 6.0)
    for count, height in map(pyramids_of, range(1, 5)):
        xs, ys = (random.randint(size, size=(count, 1), dtype=np.int32) for size in (COLUMNS, ROWS))
        heights += np.maximum(height - np.maximum(abs(XS - xs), abs(YS - ys)), 0).sum(axis=0)
    from_a = np.hypot(XS - XS[heights.argmax()], YS - YS[heights.argmax()])
    b = (heights * (from_a > 100)).argmax()
    from_b, weights = np.hypot(XS - XS[b], YS - YS[b]), heights**6 / (heights**6).sum()
    lesser = min(weights[each < min(60, from_a[b] / 2.4)].sum() for each in (from_a, from_b))
    return heights[b] > 0.87 * heights.max() and 120 < from_a[b] < 215 and lesser > 0.29


def passes(number):
    if not looks_promising(number):
        return False
    land, contests = Landscape.fractal(number), []
    a, b, *_ = [*land.hills.all, None]
    if not (b and b.height > 0.8 * a.height and dist(a.summit, b.summit) > 100):
        return False
    for runs, least in HURDLES.items():
        contests += [contest(land, seed) for seed in range(len(contests), runs)]
        if (np.array(shares(contests)) < least).any():
            return False
    return True


def measured(number):
    land = Landscape.fractal(number)
    contests = [contest(land, seed) for seed in FRESH_SEEDS]
    lasting, wins = shares(contests)
    decided = np.median([each.decided for each in contests])
    return f"{number}: lasting {lasting:.0%}, weaker hill {wins:.0%}, decided after {decided:.0f}"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        if sys.argv[1:]:
            numbers = range(int(sys.argv[1]), int(sys.argv[2]) + 1)
            for number, passed in zip(
                numbers, pool.map(passes, numbers, chunksize=50), strict=True
            ):
                if passed:
                    print(number, flush=True)
        else:
            from landscape_ga.engine.twin_peaks import TWIN_PEAKS

            print(*pool.map(measured, TWIN_PEAKS), sep="\n")
