"""Against an independent prototype of the same rules, which made 3 runs on each of 400 maps."""

from math import sqrt

import numpy as np
import pytest

from landscape_ga import Genitor, Landscape, Run

MAPS = 240


@pytest.fixture(scope="module")
def lands():
    return [Landscape.fractal(seed) for seed in range(MAPS)]


def agrees(values, expected):
    """Within 3.5 standard errors of the difference between two such means."""
    error = np.std(values) * sqrt(1 / len(values) + 1 / 400)
    return abs(np.mean(values) - expected) < 3.5 * error


def test_summits_and_mean_height(lands):
    summits = np.array([land.optimum for land in lands])
    for height, share_below in (187, 0.05), (234, 0.5), (309, 0.95):
        assert agrees(summits < height, share_below)
    assert agrees([land.heights.mean() for land in lands], 76.5)
    assert agrees([len(land.summits) > 1 for land in lands], 0.5)


@pytest.mark.parametrize(
    ("size", "evaluations", "final", "best", "ends_on_summit", "touches_it", "ends_below_best"),
    [
        (20, 275, 0.862, 0.902, 0.03, 0.05, 0.77),
        (100, 1840, 0.950, 0.975, 0.22, 0.35, 0.64),
        (200, 3905, 0.962, 0.986, 0.30, 0.48, 0.59),
    ],
)
def test_outcomes(
    lands, size, evaluations, final, best, ends_on_summit, touches_it, ends_below_best
):
    runs = [Run(land, Genitor(size), 1000 + seed).finish() for seed, land in enumerate(lands)]
    finals = np.array([run.final.fitness / run.problem.optimum for run in runs])
    bests = np.array([run.best.fitness / run.problem.optimum for run in runs])
    assert agrees([run.evaluations < evaluations for run in runs], 0.5)
    assert agrees(finals, final)
    assert agrees(bests, best)
    assert agrees(finals == 1, ends_on_summit)
    assert agrees(bests == 1, touches_it)
    assert agrees(finals < bests, ends_below_best)
