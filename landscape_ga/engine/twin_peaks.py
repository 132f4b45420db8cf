"""Finding an ordinary fractal map on which two hills really compete.

Summits of similar height do not predict a contest, so each map is tried with real runs.
"""

from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.core import Work
from landscape_ga.engine.contest import count_holders
from landscape_ga.engine.run import Run
from landscape_ga.problems.landscape import Landscape

TRIALS = 48
LEAST_SHARE = 1 / 3  # of the wins; above the quarter that makes a contest, to allow for luck
PATIENCE = 2  # wins that a hill may lag behind that share before the map is dropped
DECIDED = 0.9  # a hill with this share of the bugs all but never loses


def finding_twin_peaks() -> Work[Landscape]:
    while True:
        landscape = Landscape.fractal()
        yield None
        if (yield from trying_for_contest(landscape)):
            return landscape


def trying_for_contest(landscape: Landscape) -> Work[bool]:
    wins = [0] * len(landscape.hills.all)
    if len(wins) < 2:
        return False
    for trial in range(1, TRIALS + 1):
        yield None
        wins[_quick_winner(landscape, seed=trial)] += 1
        if min(wins[:2]) < LEAST_SHARE * trial - PATIENCE:
            return False
    return min(wins[:2]) >= LEAST_SHARE * TRIALS


def _quick_winner(landscape: Landscape, seed: int) -> int:
    run = Run(landscape, Genitor(), seed, budget=3000)
    while True:
        for _ in range(100):
            run.step()
        holders = count_holders(run)
        if run.stopped or max(holders) >= DECIDED * run.algorithm.population:
            return holders.index(max(holders))
