"""A user's own function, and mistakes that are easily made from Python."""

from decimal import Decimal
from fractions import Fraction
from math import inf, isnan

import numpy as np
import pytest

from landscape_ga import (
    Canonical,
    Climb,
    Function,
    Garb,
    Genitor,
    Hybrid,
    InputError,
    Pmbga,
    RandomSearch,
    Run,
    algorithm_for,
    problem_named,
    run_trials,
)

ON_BITS = [
    Canonical(elites=1),
    Genitor(encoding="gray", removal="worst", mutation_rate=0.05),
    Hybrid(),
]


def test_without_an_optimum_there_is_no_success_rate():
    results = run_trials(Function(sum, [(0, 1)]), Canonical(), trials=2, seed=1)
    assert all(map(isnan, results.summaries()[0].success))
    assert "success" not in repr(results)


@pytest.mark.parametrize("minimise", [True, False])
def test_an_infinite_penalty_leaves_the_others_their_shares(minimise):
    def shares(penalised):
        penalty = inf if minimise else -inf
        function = Function(
            lambda x: penalty if penalised(x[0]) else x[0], [(1, 2)], minimise=minimise
        )
        event = Run(function, Canonical(selection="roulette"), seed=1).step()
        return event.population.values[:, 0], event.expected

    xs, plain = shares(lambda x: False)
    _, fenced = shares(lambda x: x == xs[0])
    assert xs.min() < xs[0] < xs.max()
    assert fenced == pytest.approx(np.r_[0, plain[1:]] * 50 / plain[1:].sum())


@pytest.mark.parametrize("algorithm", [*ON_BITS, Climb()], ids=lambda each: each.name)
def test_bits_reach_the_upper_bound(algorithm):
    function = Function(lambda x: -x[0], [(0.1, 0.3)], optimum=-0.3)
    assert Run(function, algorithm, seed=1).finish().best.genome == (0.3,)


def test_only_the_top_code_is_moved_so_that_the_middle_can_be_hit():
    table = Canonical().coding(Function(sum, [(-1, 1)])).table()[:, 0]
    assert table.tolist() == [*(np.arange(2**16 - 1) / 2**15 - 1), 1]


@pytest.mark.parametrize("value", [1e101, -1e101, 1e300, inf])
def test_a_huge_value_is_reported_as_it_is(value):
    function = Function(lambda x: value, [(0, 1)])
    results = run_trials(function, [Hybrid(), RandomSearch()], trials=2, seed=1)
    summary = results.summaries()[0]
    assert (summary.best.value, summary.mean_final, results.rows(1).best[0]) == (value,) * 3
    assert results.comparisons()[0].alike


def test_a_huge_value_is_better_than_an_infinite_one():
    function = Function(lambda x: 1e101 if x[0] < 0.1 else inf, [(0, 1)])
    assert Run(function, Canonical(), seed=1).finish().best_value == 1e101


@pytest.mark.parametrize(("whole", "high"), [(False, 9), (True, 9), (True, 1)])
def test_a_variable_can_be_fixed(whole, high):
    seen = set()
    function = Function(
        lambda x: seen.add(x[0]) or x.sum(), [(0, 0), *[(0, high)] * 3], whole=whole
    )
    numeric = [] if whole else [Pmbga(), Genitor(removal="worst", mutation_rate=0.5)]
    for algorithm in *ON_BITS, Garb(), RandomSearch(), Climb(), *numeric:
        Run(function, algorithm, seed=1, budget=600).finish()
    assert seen == {0}


@pytest.mark.parametrize("point", [(-1, -1), (400, 0), (0, 300), (1.5, 2)])
def test_a_point_off_the_map_has_no_height(land, point):
    with pytest.raises(InputError, match="must be a whole number from 0"):
        land.height_at(point)


def test_a_setting_without_effect_is_warned_of(land):
    idle = Genitor(crossover="uniform")
    for use in (
        lambda: Run(land, idle),
        lambda: Run(land, Genitor()).change(idle),
        lambda: run_trials(land, idle, trials=1),
    ):
        with pytest.warns(UserWarning, match="crossover has no effect") as caught:
            use()
        assert [each.filename for each in caught] == [__file__]


def test_rows_have_text_and_no_number_for_never(land):
    rows = run_trials(land, Genitor(), trials=40, seed=1).rows(0)
    assert set(rows.stopped) == {"level"}
    assert (np.isnan(rows.found_at) == (rows.best < land.optimum)).all()
    assert 0 < np.isnan(rows.found_at).sum() < 40


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda land: Run(28, Genitor()), r"Landscape.fractal\(28\)"),
        (lambda land: Run(land, "genitor"), r"such as Genitor\(\)"),
        (lambda land: Run(land, Genitor), r"such as Genitor\(\)"),
        (lambda land: Run(land, Genitor()).change("garb"), r"such as Genitor\(\)"),
        (lambda land: run_trials(land, "genitor", 2), "not 'genitor'"),
        (lambda land: algorithm_for("sphere"), "problem_named"),
        (lambda land: problem_named(3), "sphere"),
        (lambda land: Function(lambda x, y: x + y, [(0, 1)] * 2), "in one array"),
        (lambda land: Function(sum, [(0, 1)], optimum=inf), "optimum must be"),
        (lambda land: Genitor(bias=Fraction(5, 2)), "from 1 to 2"),
    ],
)
def test_a_mistake_gets_advice(land, mistake, advice):
    with pytest.raises(InputError, match=advice):
        mistake(land)


@pytest.mark.parametrize("bias", [Fraction(11, 10), Decimal("1.1"), np.float32(1.1)])
def test_any_kind_of_number_will_do(bias):
    assert Genitor(bias=bias) == Genitor(bias=1.1)
