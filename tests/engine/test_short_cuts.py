"""What is done in a quicker way, mostly for many bugs, comes out as it does in the plain way."""

import random
from bisect import bisect, insort

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import RandomState

from landscape_ga import Canonical, Galco, Garb, Genitor, Hybrid, Islands, Run, problem_named
from landscape_ga.algorithms.generations import Generational, Generations
from landscape_ga.algorithms.operators.selection import spin
from landscape_ga.core import Batch, Bug, blocked_list, complete, fitness_of, ids_of, stable_order
from landscape_ga.core.blocked_list import BlockedList
from landscape_ga.core.events import Turn
from landscape_ga.core.snapshot import Snapshot


@pytest.mark.parametrize(
    ("rules", "budget", "checksum"),
    [
        (Genitor(26_000), 60_000, 13713259849838),
        (Genitor(3000, parents="roulette"), 9000, 28938808351),
        (Hybrid(26_000, steps=1), 550_000, 100633360381823),
        (Canonical(3000, elites=5), 30_000, 128138766872),
        (Garb(3000), 30_000, 128294315213),
        (Islands(12_000, interval=2, migrants=3), 80_000, 4757868856335),
    ],
)
def test_a_seed_gives_the_same_large_run_for_ever(land, rules, budget, checksum):
    run = Run(land, rules, 1, budget).finish()
    assert sum(rank * bug.id for rank, bug in enumerate(run.bugs)) == checksum


@pytest.mark.parametrize("seed", range(5))
def test_a_blocked_list_is_like_a_sorted_list(monkeypatch, seed):
    monkeypatch.setattr(blocked_list, "BLOCK", 3)
    rng = random.Random(seed)
    plain = sorted(Bug(rng.randrange(6), number, (0, 0)) for number in range(20))
    blocked, copies = BlockedList(plain), []
    for number in range(20, 400):
        if not plain or rng.random() < 0.5:
            insort(plain, bug := Bug(rng.randrange(number // 10 + 4), number, (0, 0)))
            blocked.add(bug)
        else:
            index = rng.randrange(len(plain))
            assert blocked.pop(index) == plain.pop(index)
        assert [blocked[index] for index in range(-len(plain), len(plain))] == plain * 2
        assert (len(blocked), list(reversed(blocked))) == (len(plain), plain[::-1])
        assert blocked[1::3] == plain[1::3]
        if plain:
            key = rng.choice(plain).fitness, rng.randrange(number)
            assert blocked.bisect(key) == bisect(plain, key)
            copies.append((blocked.copy(), plain.copy()))
            assert ids_of(blocked).tolist() == [bug.id for bug in plain]
    for copy, then in copies:
        assert list(copy) == then
        assert fitness_of(copy).tolist() == [bug.fitness for bug in then]


def test_a_large_run_and_its_fork_go_on_alike_and_apart(land):
    run = Run(land, Genitor(26_000, sharing=40), seed=1)
    complete(run.stepping(3))
    fork, before = run.fork(), run.bugs
    complete(fork.stepping(9))
    assert run.bugs == before != fork.bugs
    complete(run.stepping(9))
    assert run.bugs == fork.bugs


@given(st.integers(0, 999), st.integers(0, 700), st.integers(0, 500), st.integers(12, 400))
def test_a_run_in_a_hurry_stands_where_single_steps_lead(land, seed, last, change, budget):
    def standing(go_on):
        run = Run(land, Genitor(12, mutation_rate=0.1, patience=150), seed, budget)
        run.changes[change + 1] = Genitor(12)
        go_on(run)
        return run.bugs, run.steps, run.moment, run.previous, run.stopped, run.changed_at

    by_steps = standing(lambda run: [run.step() for _ in range(last)])
    assert standing(lambda run: complete(run.stepping(last))) == by_steps


def test_a_run_in_a_hurry_ends_at_the_optimum():
    problem = problem_named("royal-road")
    rules = Genitor(60, encoding="binary", removal="worst", mutation_rate=0.02, patience=10**6)
    hurried, stepped = Run(problem, rules, seed=1).finish(), Run(problem, rules, seed=1)
    while stepped.step():
        pass
    assert (hurried.stopped, hurried.steps) == ("optimum", stepped.steps)


@pytest.mark.parametrize("power", [0, 1, 40])
@pytest.mark.parametrize("zeros", [0, 0.9, 1])
def test_many_spins_land_where_a_search_of_the_wheel_does(power, zeros):
    draws = RandomState(1).random_sample((2, 5000))
    weights = draws[0] ** power * (draws[1] >= zeros)
    edges = weights.cumsum()
    plain = edges[:-1].searchsorted(RandomState(2).random_sample(6000) * edges[-1], "right")
    assert (spin(weights, 6000, RandomState(2)) == plain).all()


@pytest.mark.parametrize("factor", [1, 10**6, -0.1])
def test_many_bugs_are_ranked_by_fitness_and_then_by_age(factor):
    rng = RandomState(1)
    fitness, ids = rng.randint(50, size=3000) * factor, rng.permutation(3000)
    assert (stable_order(fitness) == fitness.argsort(kind="stable")).all()
    batch = Batch(np.zeros((3000, 0)), np.column_stack([ids, ids]), fitness, ids, 0 * ids)
    plain = sorted(batch)
    assert (batch.ranked[-1], batch.ranked[7]) == (plain[-1], plain[7])
    assert list(batch.ranked) == plain
    assert batch.ranked.ids.tolist() == [bug.id for bug in plain]
    assert list(batch.best(70)) == plain[-70:]
    assert list(batch[batch.lowest_rows(70)]) == plain[:70]


def test_a_snapshot_shares_a_batch_but_copies_any_other_array(land):
    bugs, counts = Run(land, Garb(1000), seed=1).search.population, np.zeros(1000)
    snapshot = Snapshot((bugs, counts))
    counts += 1
    kept_bugs, kept_counts = snapshot.value()
    assert np.shares_memory(kept_bugs.genes, bugs.genes)
    assert not kept_counts.any()
    assert snapshot.size() > bugs.genes.nbytes


@pytest.mark.parametrize("take", [lambda run: run.search.bugs, lambda run: run.fork().search.bugs])
def test_galco_changes_no_bugs_that_it_has_handed_out(land, take):
    run, twin = (Run(land, Galco(20), seed=1) for _ in range(2))
    for each in run, twin:
        complete(each.stepping(10))
    handed = take(run)
    complete(run.stepping(60))
    assert list(handed) == twin.bugs != run.bugs


class DriftSearch(Generations):
    """As someone might write it: in place."""

    def step(self, world):
        self.population.genes[0] ^= self.random.randint(2, size=self.coding.length, dtype=bool)
        self.population = self.measure(self.population.genes, world)
        return Turn(measured=self.population)


class Drift(Generational):
    name, title, search = "drift", "Drift", DriftSearch


def test_a_fork_leaves_a_search_alone_that_writes_in_place(land):
    run = Run(land, Drift(10), seed=1)
    before = run.search.population.genes.copy()
    fork = run.fork()
    fork.step()
    assert (fork.search.population.genes != before).any()
    assert (run.search.population.genes == before).all()
