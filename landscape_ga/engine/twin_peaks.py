"""Finding an ordinary fractal map on which two hills really compete.

Summits of similar height do not predict a contest, so each map is tried with real runs.
"""

from collections.abc import Iterator

from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.engine.contest import count_holders
from landscape_ga.engine.run import Run
from landscape_ga.problems.hills import Hills, find_hills
from landscape_ga.problems.landscape import Landscape

TRIALS = 48
LEAST_SHARE = 1 / 3  # of the wins; above the quarter that makes a contest, to allow for luck
PATIENCE = 2  # wins that a hill may lag behind that share before the map is dropped
DECIDED = 0.9  # a hill with this share of the bugs all but never loses


def find_twin_peaks() -> Landscape:
    return next(filter(None, search_for_twin_peaks()))


def search_for_twin_peaks() -> Iterator[Landscape | None]:
    """Yields None after each small piece of work, and every map that passes."""
    while True:
        landscape = Landscape.fractal()
        yield None
        yield from try_for_contest(landscape)


def try_for_contest(landscape: Landscape) -> Iterator[Landscape | None]:
    hills = find_hills(landscape)
    if len(hills.all) < 2:
        return
    wins = [0] * len(hills.all)
    for trial in range(1, TRIALS + 1):
        yield None
        wins[_quick_winner(landscape, hills, seed=trial)] += 1
        if min(wins[:2]) < LEAST_SHARE * trial - PATIENCE:
            return
    if min(wins[:2]) >= LEAST_SHARE * TRIALS:
        yield landscape


def _quick_winner(landscape: Landscape, hills: Hills, seed: int) -> int:
    run = Run(landscape, Genitor(), seed, budget=3000)
    while True:
        for _ in range(100):
            run.step()
        holders = count_holders(run, hills)
        if run.stopped or max(holders) >= DECIDED * run.algorithm.population:
            return holders.index(max(holders))
