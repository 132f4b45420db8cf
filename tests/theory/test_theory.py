"""Schemata, basins, and the infinite population."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from landscape_ga import Canonical, Genitor, Hybrid, InputError, Run, preset
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import complete, table_of
from landscape_ga.engine import Scenario
from landscape_ga.state import AppState, Layer, basins, schema_figures, set_rules, stripes
from landscape_ga.theory.infinite import is_modelled, next_shares
from landscape_ga.theory.schemata import checked_schema, true_mean
from landscape_ga.theory.strings import moves, tops
from tests.helpers import settle

FUNCTION_1 = np.array([*range(28, -1, -2), 30])  # Whitley's, from 0000 to 1111


def by_mixing_matrix(shares, fitness, crossover, mutation):
    """Vose and Liepins's own form."""
    size = len(shares)
    length, strings = size.bit_length() - 1, np.arange(size)
    ones = np.array([each.bit_count() for each in range(size)])
    to_zero = mutation**ones * (1 - mutation) ** (length - ones)
    mixing = np.zeros((size, size))
    for i, j in product(range(size), repeat=2):
        tails = [2**cut - 1 for cut in range(1, length)]
        crossed = sum(to_zero[i & ~t | j & t] + to_zero[j & ~t | i & t] for t in tails) / len(tails)
        mixing[i, j] = ((1 - crossover) * (to_zero[i] + to_zero[j]) + crossover * crossed) / 2
    selected = shares * fitness / (shares @ fitness)
    return [selected[strings ^ k] @ mixing @ selected[strings ^ k] for k in strings]


@pytest.mark.parametrize("length", [2, 3, 6])
@pytest.mark.parametrize("rates", [(0.6, 0.01), (1, 0), (0, 0.3)])
def test_the_model_is_that_of_the_mixing_matrix(length, rates):
    stream = np.random.RandomState(length)
    shares, fitness = stream.dirichlet(np.ones(2**length)), stream.randint(9, size=2**length)
    mine = complete(next_shares(shares, fitness, *rates))
    assert mine == pytest.approx(by_mixing_matrix(shares, fitness, *rates), abs=1e-14)


def test_the_model_on_whitleys_function():
    shares = complete(next_shares(np.full(16, 1 / 16), FUNCTION_1, 0.6, 0.01))
    assert shares[[0, 15]] == pytest.approx([0.111944, 0.081549], abs=1e-6)


def bench_at(land, algorithm, moment):
    state = AppState(Scenario(land, (algorithm,), seed=1))
    state.view.layers |= {Layer.MODEL}
    state.experiment.scatter()
    settle(state)
    complete(state.experiment.playback.reaching(moment))
    settle(state)
    return state


@pytest.mark.parametrize("selection", ["roulette", "remainder"])
def test_large_populations_approach_the_model(land, selection):
    gaps = []
    for size in 50, 2000, 80_000:
        state = bench_at(land, Canonical(size, selection=selection), 2 * 6 * size)
        outlook = state.layers.model.at(state.layers.generation)
        gaps.append(state.layers.model.mismatch(outlook, state.experiment.timeline.census))
    assert outlook.generation == 5
    assert gaps[0] > 2 * gaps[1] > 4 * gaps[2]
    assert state.experiment.timeline.now().mean == pytest.approx(
        outlook.mean, abs=3
    )  # seeds differ by 0.8


def test_the_model_is_offered_only_for_what_it_models(land):
    others = (
        Genitor(),
        Canonical(elites=1),
        Canonical(selection="rank"),
        Canonical(crossover="uniform"),
    )
    assert not any(is_modelled(each, land) for each in others)
    assert not is_modelled(Canonical(), preset("moving"))
    state = bench_at(land, Canonical(), 300)
    assert state.layers.panes == 2
    set_rules(state.experiment, Canonical(mutation_rate=0.1), None)
    assert state.layers.panes == 1


def test_basins_of_whitleys_function():
    assert moves(FUNCTION_1).tolist() == [0, 0, 0, 1, 0, 1, 2, 15, 0, 1, 2, 15, 4, 15, 15, 15]
    assert np.bincount(tops(FUNCTION_1))[[0, 15]].tolist() == [11, 5]


def test_the_layer_of_basins_shows_where_the_hybrid_climbs(land):
    run = Run(land, Hybrid(200), seed=1)
    while not (climb := run.step()).over:
        pass
    reached = basins(Bits(land, "gray"), land).heights[tuple(climb.paths[0].T[::-1])]
    assert (reached == climb.ends.fitness).mean() > 0.6  # some points have several strings


@pytest.mark.parametrize("gray", [False, True])
def test_a_schemas_stripes_and_true_mean(land, gray):
    bits, schema = Bits(land, "gray" if gray else "binary"), checked_schema("1*0****** *1 …")
    strings = table_of([f"{number:018b}" for number in range(2**18)])
    points = bits.values(strings[strings[:, 0] & ~strings[:, 2] & strings[:, 10]])
    assert true_mean(schema, bits, land) == pytest.approx(land.fitness_of(points).mean())
    for fits, column in zip(
        stripes(schema, Bits(land, "gray" if gray else "binary"), land), points.T, strict=True
    ):
        assert set(np.flatnonzero(fits)) == set(column)


def test_a_schemas_fate_through_a_generation(land):
    state = bench_at(land, Canonical(), 0)
    members = [
        bug.fitness for bug in state.experiment.timeline.run.bugs if bug.genome.genes[:2] == "10"
    ]
    mean = state.experiment.timeline.now().mean
    state.experiment.playback.step()
    state.experiment.playback.step()
    story, crossed = (
        schema_figures("10", state.experiment.bits(0), state.experiment.timeline),
        state.experiment.timeline.event,
    )
    assert story.selection[:3] == pytest.approx(
        (len(members), np.mean(members), sum(members) / mean)
    )
    assert story.selection.observed == sum(bug.genome.genes[:2] == "10" for bug in crossed.parents)
    assert story.after_crossover == (crossed.genes[:, 0] & ~crossed.genes[:, 1]).sum()


@pytest.mark.parametrize("text", ["12", "1*x", "1" * 19, "\0"])
def test_a_bad_schema(text):
    with pytest.raises(InputError, match="0, 1 and"):
        checked_schema(text, 18)


@given(st.text("01*# .…x\n", max_size=30) | st.text(max_size=5))
def test_any_text_is_a_schema_or_refused(land, text):
    try:
        schema = checked_schema(text, 18)
    except InputError:
        assert set(text) - set("01*# \n") or len(text) > 18
    else:
        assert land.lowest <= true_mean(schema, Bits(land, "gray"), land) <= land.optimum
