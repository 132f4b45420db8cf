"""Plain functions as Genitor's rules."""

import pickle
import random
from copy import deepcopy
from itertools import count

import numpy as np
import pytest

from landscape_ga import (
    Born,
    Function,
    Genitor,
    InputError,
    Islands,
    Removed,
    Run,
    problem_named,
    run_trials,
)
from landscape_ga.core import complete
from landscape_ga.replay import Timeline
from tests.own_code import unseeded, wide

ALL = {
    "recombination": wide,
    "mutation": lambda genes, rng: (genes[0] + rng.choice([-1, 1]), genes[1]),
    "parents": lambda bugs, rng: rng.sample(bugs[-5:], 2),
    "removal": lambda bugs, child, rng: bugs[0],
}


def test_each_function_gets_what_the_manual_says_and_is_obeyed(land):
    seen = {}

    def parents(bugs, rng):
        seen["parents"] = bugs.copy(), rng
        bugs.reverse()  # its own list
        return bugs[0], bugs[3]

    def cross(a, b, rng):
        seen["cross"] = a, b
        return np.array([10.4, 20.6])

    def removal(bugs, child, rng):
        seen["removal"] = len(bugs), child
        return bugs[2]

    rules = Genitor(
        8, parents, recombination=cross, mutation=lambda g, rng: (g[1], g[0]), removal=removal
    )
    run = Run(land, rules, seed=1)
    before, birth = run.bugs, run.step()
    assert seen["parents"][0] == before
    assert type(seen["parents"][1]) is random.Random
    assert birth.parents == (before[-1], before[-4])
    assert seen["cross"] == (before[-1].genome, before[-4].genome)
    assert (birth.unmutated, birth.child.genome) == ((10, 21), (21, 10))
    third = run.bugs[2]
    assert run.step().bug == third
    assert seen["removal"] == (9, birth.child)


@pytest.mark.parametrize(
    ("genes", "point", "clipped"),
    [((-3, 1e300), (0, 299), 5), ((399.4, -0.4), (399, 0), 0), ((399.6, 7), (399, 7), 5)],
)
def test_a_child_off_the_map_is_clipped_and_counted(land, genes, point, clipped):
    run = Run(land, Genitor(recombination=lambda a, b, rng: genes), seed=1, budget=105).finish()
    assert {(row["x"], row["y"]) for row in run.births()[100:]} == {point}
    assert run.clipped == clipped


def test_a_bug_may_be_picked_twice(land):
    run = Run(land, Genitor(parents=lambda bugs, rng: (bugs[-1], bugs[-1])), seed=1)
    assert run.step().child.genome == run.best.genome


@pytest.mark.parametrize(("rate", "fewest", "most"), [(0, 400, 400), (0.25, 70, 130)])
def test_a_mutation_gets_every_child_unless_there_is_a_rate(land, rate, fewest, most):
    calls = []
    rules = Genitor(mutation=lambda genes, rng: calls.append(1) or genes, mutation_rate=rate)
    Run(land, rules, seed=1, budget=500).finish()
    assert fewest <= len(calls) <= most


def test_a_seed_gives_the_same_run_also_in_copies_and_in_trials(land):
    rules = Genitor(20, **ALL)
    run = Run(land, rules, seed=100_001, budget=300)
    complete(run.stepping(101))
    copies = run, deepcopy(run), pickle.loads(pickle.dumps(run)), Run(land, rules, 100_001, 300)
    first, *others = (each.finish().births() for each in copies)
    assert others == [first] * 3
    results = run_trials(land, [rules, Genitor(20, recombination=unseeded)], 2, seed=1, budget=300)
    assert results.rows(0).best[0] == run.best.fitness
    assert "recombination=wide() mutation=lambda()" in results.summaries()[0].label


def noisy(point):
    return point @ point + random.random()


@pytest.mark.parametrize("kind", ["rule", "function", "both", "generations"])
def test_other_randomness_never_changes_the_past(land, kind):
    problem = land if kind == "rule" else Function(noisy, [(-1, 1)] * 3)
    rules = Genitor(30, end="stall", patience=9999)
    if kind == "generations":
        rules = Islands()
    elif kind != "function":
        rules = Genitor(30, recombination=unseeded, end="stall", patience=9999)
    timeline = Timeline(Run(problem, rules, seed=1, budget=2600))
    past = {}
    for moment in 500, 501, 4300, 5000:
        complete(timeline.seeking(moment))
        ahead = timeline.ahead()
        past[moment] = timeline.run.bugs, ahead and list(ahead.bugs)
    for moment in 4300, 500, 5000, 501:
        complete(timeline.seeking(moment))
        assert timeline.run.bugs == past[moment][0]
        if timeline.run.fork().step():
            complete(timeline.seeking(timeline.run.moment + 1))
            assert timeline.run.bugs == past[moment][1]


def test_a_change_of_rules_has_a_future_of_its_own_and_leaves_a_fork_its_own(land):
    timeline = Timeline(Run(land, Genitor(20, recombination=unseeded), seed=1, budget=200))
    complete(timeline.seeking(300))
    end = timeline.run.births()
    complete(timeline.seeking(100))
    other = timeline.fork()
    other.change(Genitor(20, recombination=lambda a, b, rng: (1, 2)), 200)
    complete(other.seeking(300))
    complete(timeline.seeking(300))
    assert timeline.run.births() == end
    assert other.run.births()[:50] == end[:50]
    assert {(row["x"], row["y"]) for row in other.run.births()[50:]} == {(1, 2)}


def test_code_that_cannot_be_pickled_can_be_rewound_and_tried(land, tmp_path):
    with (tmp_path / "log").open("w") as file:
        rules = Genitor(20, recombination=lambda a, b, rng: print(a, file=file) or a)
        timeline = Timeline(Run(land, rules, seed=1))
        complete(timeline.seeking(60))
        complete(timeline.seeking(50))
        assert timeline.run.evaluations == 25
        assert run_trials(land, rules, 3).complete


def raising(a, b, rng):
    return a[0] / 0, 1


def forgetful(a, b, rng):
    _ = a


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ({"recombination": raising}, "ZeroDivisionError: division by zero"),
        ({"recombination": forgetful}, r"forgetful\(\) returned None, but must return the genes"),
        ({"recombination": lambda a, b, rng: (np.nan, 1)}, r"returned \(nan, 1\)"),
        ({"recombination": lambda a, b, rng: (a, b)}, "2 finite numbers"),
        ({"recombination": lambda a, b, rng: "12"}, "returned '12'"),
        ({"recombination": lambda a, b, rng: np.zeros(3)}, r"returned \[0.0, 0.0, 0.0\]"),
        ({"mutation": lambda genes, rng: exit(3)}, "SystemExit: 3"),
        ({"parents": lambda bugs, rng: (0, 1)}, "two of the bugs"),
        ({"parents": lambda bugs, rng: bugs[0]}, "two of the bugs"),
        ({"removal": lambda bugs, child, rng: child._replace(id=0)}, "one of the bugs"),
        ({"removal": lambda a, b: 0}, r"it must take \(bugs, child, rng\)"),
    ],
)
def test_a_mistake_names_its_file_and_line(land, rules, fault):
    (function,) = rules.values()
    line = function.__code__.co_firstlineno + (function.__name__ != "<lambda>")
    with pytest.raises(InputError, match=rf"^test_own_rules.py, line {line}: .*{fault}"):
        Run(land, Genitor(**rules), seed=1).finish()


@pytest.mark.parametrize("good", [0, 1, 2500])
@pytest.mark.parametrize("key", ["recombination", "removal"])
def test_a_timeline_ends_before_a_failure_and_keeps_its_past(land, key, good):
    calls = count()
    works = {"recombination": unseeded, "removal": lambda bugs, child, rng: child}[key]
    rules = {key: lambda *given: works(*given) if next(calls) < good else 1 / 0}
    timeline = Timeline(Run(land, Genitor(**rules, patience=9999), seed=1))
    complete(timeline.seeking(10**9))
    run, bugs = timeline.run, timeline.run.bugs
    assert (run.stopped, run.steps) == ("error", 2 * good + (key == "removal"))
    assert "ZeroDivisionError" in run.error
    assert sum(timeline.census.holders) == len(bugs)
    complete(timeline.seeking(0))
    complete(timeline.seeking(10**9))
    assert (run.bugs, next(calls)) == (bugs, good + 1)
    timeline.change(Genitor(patience=9999), run.budget)
    assert isinstance(run.step(), Removed if key == "removal" else Born)
    assert not run.error


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("rules", [{}, {"mutation_rate": 0.2, "recombination": "blx"}])
def test_genitor_needs_no_arguments_on_an_own_function(whole, rules):
    function = Function(lambda x: ((x - 2) ** 2).sum() - 5, [(-9, 9)] * 3, whole=whole)
    run = Run(function, Genitor(**rules), seed=1).finish()
    assert run.best_value < -4.5
    assert {type(gene) for bug in run.bugs for gene in bug.genome} == {int if whole else float}


def test_an_own_crossover_gets_bits_as_numbers():
    def uniform(a, b, rng):
        return [rng.choice(pair) for pair in zip(a, b, strict=True)]

    run = Run(problem_named("deceptive"), Genitor(recombination=uniform), seed=1, budget=2000)
    before = run.best_value
    assert run.finish().best_value > before


@pytest.mark.parametrize(
    "make",
    [
        lambda: Genitor(encoding="gray", recombination=wide),
        lambda: Genitor(sharing=30, removal=ALL["removal"]),
        lambda: Islands(parents=ALL["parents"]),
    ],
)
def test_own_code_is_refused_where_it_would_not_be_called(make):
    with pytest.raises((InputError, TypeError)):
        make()
