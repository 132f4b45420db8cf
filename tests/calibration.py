"""Sets forecasts against how the runs really ended: python -m tests.calibration"""

from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

import numpy as np

from landscape_ga import Genitor, Landscape, Run, preset
from landscape_ga.core import complete
from landscape_ga.engine import count_camps
from landscape_ga.engine.twin_peaks import TWIN_PEAKS
from landscape_ga.problems.camps import Side, outcome_of
from landscape_ga.trials import share
from landscape_ga.trials.forecast import play_future


def forecast_and_end(land, bugs, births, futures, seed):
    """The favourite's share of the futures after so many births, and whether it then won."""
    run = Run(land, Genitor(bugs), seed)
    complete(run.stepping(2 * births))
    outcomes = [play_future(run, number) for number in range(futures)]
    favourite = max((Side.A, Side.B), key=outcomes.count)
    return outcomes.count(favourite) / futures, outcome_of(count_camps(run.finish())) is favourite


def one_run(seed):
    land = Landscape.fractal(TWIN_PEAKS[seed % len(TWIN_PEAKS)]) if seed % 5 else preset("duel")
    return forecast_and_end(land, 200, 100, 60, seed)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        said, won = np.array(list(pool.map(one_run, range(600), chunksize=10))).T
    for low, high in pairwise([0, 0.62, 0.78, 0.9, 1.01]):
        some = (low <= said) & (said < high)
        wins = "{:.0%} ({:.0%} to {:.0%})".format(*share(int(won[some].sum()), some.sum()))
        print(f"{some.sum()} moments: said {said[some].mean():.0%}, won {wins}")
