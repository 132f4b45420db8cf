"""The rules that can stand in for the applet's."""

import random
from collections import Counter

import numpy as np
import pytest

from landscape_ga import Genitor, InputError, Landscape, Run
from landscape_ga.algorithms.operators.recombination import diagonal, midpoint
from tests.helpers import fits

HEIGHTS = np.array([0, 4, 4, 10, 30])
RANKS = np.arange(1, 6)


def events_from_one_moment(rules, count, steps_before=0):
    """The next event, again and again, among bugs at HEIGHTS and perhaps their child."""
    run = Run(Landscape([HEIGHTS]), rules, seed=1)
    run.search.bugs[:], run.stopped = sorted(run.measure((x, 0)) for x in range(5)), None
    for _ in range(steps_before):
        run.step()
    bugs, birth = run.bugs, run.search.birth
    for _ in range(count):
        run.search.bugs[:], run.search.birth, run.stopped = bugs, birth, None
        yield bugs, run.step()


@pytest.mark.parametrize(
    ("settings", "weights"),
    [
        ({"bias": 1.5}, 0.5 + (RANKS - 0.5) / 5),
        ({"bias": 1}, np.ones(5)),
        ({"parents": "roulette"}, np.maximum(HEIGHTS, 1)),
        ({"parents": "tournament"}, RANKS**3 - (RANKS - 1) ** 3),
        ({"parents": "uniform"}, np.ones(5)),
    ],
)
def test_parents_are_drawn_at_the_odds_shown(settings, weights):
    rules = Genitor(5, **settings)
    ranks = np.array([birth.ranks for _, birth in events_from_one_moment(rules, 8000)])
    assert (ranks[:, 0] != ranks[:, 1]).all()
    assert fits(np.bincount(ranks[:, 0])[1:], weights)
    assert rules.parent_odds(HEIGHTS) == pytest.approx(weights / weights.sum())


def test_uniform_and_worst_removal_match_their_odds():
    ranks = [
        each.rank for _, each in events_from_one_moment(Genitor(5, removal="uniform"), 6000, 1)
    ]
    assert fits(np.bincount(ranks)[1:], np.ones(6))
    assert Genitor(removal="uniform").removal_odds(HEIGHTS).tolist() == [0.2] * 5
    assert {
        each.rank for _, each in events_from_one_moment(Genitor(5, removal="worst"), 50, 1)
    } == {1}
    assert Genitor(removal="worst").removal_odds(HEIGHTS).tolist() == [1, 0, 0, 0, 0]


def test_with_crowding_the_lower_of_child_and_nearer_parent_goes(land):
    run = Run(land, Genitor(removal="crowding"), seed=1)
    for _ in range(500):
        birth, removal = run.step(), run.step()
        child = birth.child
        nearer = min(
            birth.parents, key=lambda bug: np.hypot(*np.subtract(bug.genome, child.genome))
        )
        assert [removal.bug, removal.rival] == sorted([child, nearer])
        assert removal.bug not in run.bugs


def test_crowding_keeps_both_hills_alive():
    land = Landscape.fractal(17)
    hills = land.hills
    for seed in range(10):
        run = Run(land, Genitor(removal="crowding", end="level"), seed, budget=3000).finish()
        assert {"A", "B"} <= {hills.at(bug.genome).letter for bug in run.bugs}


@pytest.mark.parametrize("parents", [((0, 9), (6, 7)), ((6, 7), (0, 9))])
def test_the_diagonal_is_covered_evenly_and_without_drift(parents):
    draw = random.Random(1).random
    xs, ys = np.array([diagonal(*parents, draw) for _ in range(14_000)]).T
    assert fits(np.bincount(xs), np.ones(7))
    off_line = ys - (9 - xs / 3)
    assert abs(off_line).max() < 1
    assert abs(off_line.mean()) < 0.015


def test_the_midpoint_rounds_both_ways():
    draw = random.Random(1).random
    counts = Counter(midpoint((2, 8), (5, 3), draw) for _ in range(4000))
    assert set(counts) == {(3, 5), (3, 6), (4, 5), (4, 6)}
    assert fits(list(counts.values()), np.ones(4))
    assert midpoint((2, 8), (4, 8), draw) == (3, 8)


def test_mutation_has_its_rate_and_reach_and_stays_on_the_map(land):
    rules = Genitor(recombination="clone", mutation_rate=0.25, mutation_reach=3, patience=10**6)
    births = list(iter(Run(land, rules, seed=1, budget=4100).step, None))[::2]
    mutants = [each for each in births if each.unmutated]
    assert fits([len(mutants), len(births) - len(mutants)], [1, 3])
    assert all((each.unmutated or each.child.genome) == each.parents[0].genome for each in births)
    assert max(abs(np.subtract(each.child.genome, each.unmutated)).max() for each in mutants) == 3

    draw = random.Random(1).random
    corner = Counter(land.space.mutated((399, 0), 2, draw) for _ in range(3000))
    assert set(corner) == {(x, y) for x in (397, 398, 399) for y in (0, 1, 2)}
    assert fits(list(corner.values()), np.ones(9))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("settings", "reason", "is_over"),
    [
        ({"end": "point"}, "point", lambda run: len({bug.genome for bug in run.bugs}) == 1),
        ({"target": 3}, "target", lambda run: run.best.fitness >= 3),
        ({"patience": 9}, "stall", lambda run: run.evaluations - max(run.best.id, 6) >= 9),
        ({"mutation_rate": 0.1}, "stall", lambda run: run.evaluations - max(run.best.id, 6) >= 120),
        (
            {"removal": "crowding"},
            "stall",
            lambda run: run.evaluations - max(run.best.id, 6) >= 120,
        ),
    ],
)
def test_a_run_ends_exactly_when_its_rule_says(settings, reason, is_over, seed):
    terraces = Landscape(np.add.outer(np.arange(30), np.arange(30)) // 12)
    run = Run(terraces, Genitor(6, **settings), seed)
    while not is_over(run) and run.evaluations < 900:
        assert not run.stopped
        run.step(), run.step()
    assert run.stopped == (reason if is_over(run) else "budget")


def test_a_changed_rule_continues_the_run_even_from_its_end(land):
    run = Run(land, Genitor(), seed=3).finish()
    run.change(Genitor(mutation_rate=0.5, mutation_reach=200))
    assert run.stopped is None
    assert run.finish().evaluations >= 1342 + 2000
    with pytest.raises(InputError, match="new run"):
        run.change(Genitor(50))
