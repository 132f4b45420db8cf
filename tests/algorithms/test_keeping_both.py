"""Fitness sharing, restricted tournament and restricted mating."""

import pickle
import re
from collections import Counter
from math import dist

import numpy as np
import pytest

from landscape_ga import (
    Genitor,
    InputError,
    Landscape,
    Run,
    algorithm_for,
    preset,
    problem_named,
    run_trials,
)
from landscape_ga.algorithms.operators import neighbourhood
from landscape_ga.algorithms.operators.niches import PARTS, niche_counts
from landscape_ga.algorithms.operators.parents import PARENT_RULES
from landscape_ga.algorithms.operators.removal import REMOVAL_RULES
from landscape_ga.core import complete
from landscape_ga.replay import Timeline
from tests.helpers import fits

CROWD = [(98, 150), (100, 150), (104, 155), (110, 140), (299, 149), (310, 160)]
KEEPERS = [{"sharing": 60}, {"removal": "nearest"}, {"mating_radius": 40}]


@pytest.fixture(scope="module")
def duel():
    return preset("duel")


def shared_heights(bugs, radius):
    """As Goldberg and Richardson define it, pair by pair."""
    crowds = [sum(max(0, 1 - dist(a.genome, b.genome) / radius) for b in bugs) for a in bugs]
    return np.array([max(bug.fitness, 1) for bug in bugs]) / crowds


def futures(run, count=4000):
    return [run.other_future(str(number)).step() for number in range(count)]


@pytest.mark.parametrize(("count", "radius"), [(5, 60), (300, 7.5), (1500, 60), (1500, 900)])
def test_niche_counts_follow_the_formula_for_few_bugs_and_for_many(count, radius):
    points = np.random.RandomState(count).randint([400, 300], size=(count, 2))
    distances = np.hypot(*(points[:, None] - points).T)
    exact = np.maximum(1 - distances / radius, 0).sum(axis=1)
    assert niche_counts(points, radius) / PARTS == pytest.approx(exact, rel=0.002)


def test_parents_are_ranked_by_shared_height(duel):
    run = Run(duel, Genitor(sharing=60), seed=1, start=CROWD)
    bugs, firsts = run.bugs, Counter(born.parents[0] for born in futures(run))
    ranks = shared_heights(bugs, 60).argsort().argsort() + 1
    assert fits([firsts[bug] for bug in bugs], 2 * ranks - 1)
    assert not fits([firsts[bug] for bug in bugs], 2 * np.arange(1, 7) - 1)


def test_removal_goes_by_shared_height_and_the_chart_says_the_same(duel):
    timeline = Timeline(run := Run(duel, Genitor(sharing=60), seed=1, start=CROWD))
    complete(timeline.seeking(run.moment + 1))
    bugs, victims = run.bugs, Counter(removed.bug for removed in futures(run))
    weights = 1 / shared_heights(bugs, 60)
    assert fits([victims[bug] for bug in bugs], weights)
    complete(timeline.seeking(run.moment + 1))
    odds, victim = timeline.context.odds, bugs.index(timeline.event.bug)
    assert odds.chances == pytest.approx(np.sort(weights)[::-1] / weights.sum(), rel=0.01)
    assert odds.chances[odds.chosen[0]] == pytest.approx(weights[victim] / weights.sum(), rel=0.01)
    said = re.search(r"shared height, ([\d.]+):", timeline.event.caption(timeline.context))
    assert float(said[1]) == pytest.approx(1 / weights[victim], rel=0.01)


@pytest.mark.parametrize("removal", REMOVAL_RULES)
@pytest.mark.parametrize("parents", PARENT_RULES)
def test_sharing_goes_with_every_rule_and_its_counts_never_drift(duel, parents, removal):
    rules = Genitor(12, parents, removal=removal, sharing=50, mating_radius=70, mutation_rate=0.2)
    run = Run(duel, rules, seed=1)
    complete(run.stepping(200))
    ids, _, xs, ys, counts = run.search.draw_victim.__self__.table
    assert ids.tolist() == sorted(bug.id for bug in run.bugs)
    assert (counts == niche_counts(np.column_stack([xs, ys]), 50)).all()


def test_a_birth_compares_no_pairs_but_those_of_the_child_and_the_victim(duel, monkeypatch):
    run, sizes, overlap = (
        Run(duel, Genitor(10_000, sharing=60, mating_radius=40), seed=1),
        [],
        neighbourhood.overlap,
    )
    complete(run.stepping(2))  # the first birth counts them all
    monkeypatch.setattr(neighbourhood, "niche_counts", None)
    monkeypatch.setattr(
        neighbourhood, "overlap", lambda *them: (sizes.append(them[0].size), overlap(*them))[1]
    )
    complete(run.stepping(8))
    assert sizes == [10_001] * 6


def test_a_mate_is_drawn_by_rank_within_reach_or_else_is_the_nearest(duel):
    run = Run(duel, Genitor(mating_radius=15), seed=1, start=CROWD)
    couples = Counter(tuple(bug.genome for bug in born.parents) for born in futures(run))
    assert {mate for first, mate in couples if first == (299, 149)} == {(310, 160)}
    near = [bug.genome for bug in run.bugs if 0 < dist(bug.genome, (100, 150)) <= 15]
    assert {mate for first, mate in couples if first == (100, 150)} == set(near)
    assert fits([couples[(100, 150), mate] for mate in near], [1, 3, 5])


def test_the_child_meets_the_nearest_of_its_window_and_the_worse_goes(duel):
    run, outcomes = Run(duel, Genitor(50, removal="nearest", window_size=7), seed=1), set()
    for _ in range(300):
        born, removed = run.step(), run.step()
        nearest = min(born.window, key=lambda bug: dist(bug.genome, born.child.genome))
        assert (len(born.window), born.child in born.window) == (7, False)
        assert [removed.bug, removed.rival] == sorted([born.child, nearest])
        outcomes.add(removed.bug == born.child)
    assert outcomes == {True, False}


def test_which_rules_keep_both_camps(duel):
    """Restricted mating alone keeps nothing: selection and drift are enough to lose a camp."""
    rules = [Genitor(**each) for each in ({}, {"removal": "crowding"}, *KEEPERS)]
    results = run_trials(duel, rules, 12, seed=1, workers=1)
    applet, crowding, sharing, nearest, mating = (
        each.wins.get("both", 0) for each in results.summaries()
    )
    assert (applet, crowding, nearest, mating) == (0, 12, 12, 0)
    assert sharing >= 8
    assert {str(row.stopped) for index in range(1, 5) for row in results.rows(index)} == {"stall"}


@pytest.mark.parametrize("rule", KEEPERS)
@pytest.mark.parametrize("step", [100, 101])
def test_switched_on_in_mid_contest_it_copies_and_replays(rule, step):
    for land in Landscape.fractal(28), preset("moving"):
        run = Run(land, Genitor(30), seed=1, budget=2300)
        complete(run.stepping(step))
        run.change(Genitor(30, **rule))
        copy = pickle.loads(pickle.dumps(run))
        assert run.finish().bugs == copy.finish().bugs == run.anew().scatter().finish().bugs


@pytest.mark.parametrize("key", ["sharing", "mating_radius"])
def test_a_radius_needs_a_map(key):
    sphere = problem_named("sphere")
    with pytest.raises(InputError, match="measured on a map; choose 0"):
        Run(sphere, algorithm_for(sphere, "genitor", **{key: 5}))
