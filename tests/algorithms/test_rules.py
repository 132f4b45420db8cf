"""The three random rules, each against its formula and against the odds that charts show."""

import random
from itertools import permutations
from types import SimpleNamespace

import numpy as np
import pytest

from landscape_ga import Bug, Genitor, Landscape, Run
from landscape_ga.algorithms.operators.recombination import rectangle
from landscape_ga.algorithms.operators.removal import inverse
from tests.helpers import fits


def bugs_of(heights):
    return [Bug(height, index + 1, None) for index, height in enumerate(sorted(heights))]


def draw_inverse(bugs, random):
    return inverse(bugs, None, SimpleNamespace(random=random))[0]


def test_the_chi_square_test_can_fail():
    assert fits([1000, 1010, 990], [1, 1, 1])
    assert not fits([1000, 1150, 850], [1, 1, 1])


def test_parents_are_two_different_bugs_drawn_by_rank(land):
    size = 6
    run = Run(land, Genitor(size), seed=1)
    pairs = dict.fromkeys(permutations(range(1, size + 1), 2), 0)
    founders = run.bugs
    for _ in range(30_000):
        run.search.bugs[:], run.search.birth = founders, None
        pairs[run.step().ranks] += 1
    chance = {rank: (2 * rank - 1) / size**2 for rank in range(1, size + 1)}
    assert fits(list(pairs.values()), [chance[a] * chance[b] / (1 - chance[a]) for a, b in pairs])
    assert Genitor().parent_odds(np.zeros(size)) == pytest.approx(list(chance.values()))


@pytest.mark.parametrize("parents", [((2, 7), (6, 4)), ((6, 7), (2, 4)), ((2, 4), (6, 7))])
def test_every_point_of_the_rectangle_is_equally_likely(parents):
    draw = random.Random(2).random
    counts = np.zeros((9, 9), int)
    for _ in range(20_000):
        counts[rectangle(*parents, draw)] += 1
    assert counts[2:7, 4:8].sum() == 20_000
    assert fits(counts[2:7, 4:8], np.ones(20))


@pytest.mark.parametrize(
    "heights",
    [[3, 5, 9], [0, 0, 1, 2, 50, 200], [0] + [200] * 30, list(range(100, 201)), [7] * 10],
)
def test_removal_is_inversely_proportional_to_height(heights):
    bugs, draw = bugs_of(heights), random.Random(3).random
    counts = np.bincount([draw_inverse(bugs, draw) for _ in range(40_000)], minlength=len(bugs))
    weights = 1 / np.maximum(heights, 1)
    assert fits(counts, weights)
    assert Genitor().removal_odds(np.array(heights)) == pytest.approx(weights / weights.sum())


def test_one_very_low_bug_does_not_make_removal_slow():
    bugs, stream, draws = bugs_of([0] + [10**6] * 9_999), random.Random(4), []

    def draw():
        draws.append(1)
        return stream.random()

    for _ in range(200):
        draw_inverse(bugs, draw)
    assert len(draws) / 200 < 500  # under a flat roof it would be some 20,000


def test_founders_are_uniform():
    run = Run(Landscape(np.arange(12).reshape(3, 4)), Genitor(24_000), seed=5)
    assert fits(np.bincount([bug.fitness for bug in run.founders]), np.ones(12))
