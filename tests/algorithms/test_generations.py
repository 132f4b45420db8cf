"""The operators on whole generations, and the algorithms made of them."""

import random
from collections import Counter

import numpy as np
import pytest
from numpy.random import RandomState

from landscape_ga import (
    Canonical,
    Galco,
    Garb,
    Genitor,
    Hybrid,
    InputError,
    Islands,
    Landscape,
    Pmbga,
    Run,
    preset,
    problem_named,
)
from landscape_ga.algorithms.canonical import Mutated
from landscape_ga.algorithms.galco import Merged
from landscape_ga.algorithms.islands import Migrated
from landscape_ga.algorithms.operators.ascent import Climbed
from landscape_ga.algorithms.operators.crossover import CROSSOVERS
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.algorithms.operators.mutation import struck
from landscape_ga.algorithms.operators.selection import remainder_copies, select
from landscape_ga.core import Batch, table_of
from landscape_ga.core.events import Context, Moved, Turn
from landscape_ga.problems.displays import display_of
from landscape_ga.state import lineage_of
from tests.helpers import fits


def events(run, kind):
    return [event for event in iter(run.step, None) if isinstance(event, kind)]


@pytest.mark.parametrize("encoding", ["binary", "gray"])
@pytest.mark.parametrize("shape", [(300, 400), (2, 3), (513, 2000)])
def test_bits_reach_every_point_and_no_other(encoding, shape):
    table = Bits(Landscape(np.zeros(shape)), encoding).table()
    assert [sorted(set(column)) for column in table.T] == [
        list(range(side)) for side in shape[::-1]
    ]


def test_binary_and_gray(land):
    strings = table_of(["100000000" + "111111111", "110000000" + "000000011"])
    assert Bits(land, "binary").values(strings).tolist() == [[200, 299], [300, 1]]
    assert Bits(land, "gray").values(strings).tolist() == [[399, 199], [200, 1]]


@pytest.mark.parametrize(("name", "kinds"), [("one-point", 4), ("two-point", 6), ("uniform", 32)])
def test_crossovers_for_one_and_for_many_draw_the_same_masks_evenly(name, kinds):
    draw = random.Random(1).random
    many = Counter((CROSSOVERS[name].masks(3000, 5, RandomState(1)) @ [16, 8, 4, 2, 1]).tolist())
    one = Counter(CROSSOVERS[name].mask(5, draw) for _ in range(3000))
    assert set(many) == set(one)
    assert all(fits(list(each.values()), np.ones(kinds)) for each in (many, one))


@pytest.mark.parametrize("rate", [0.02, 0.5, 0.97])
def test_each_gene_mutates_by_itself(rate):
    stream = RandomState(1)
    counts = np.bincount(np.concatenate([struck(10, rate, stream) for _ in range(4000)]))
    assert fits(counts, np.ones(10))
    assert counts.mean() / 4000 == pytest.approx(rate, abs=0.006)
    assert [len(struck(7, each, stream)) for each in (0, 1e-320, 1)] == [0, 0, 7]


FITNESS = np.array([6, 1, 3, 3, 7])


@pytest.mark.parametrize(
    ("selection", "shares"),
    [
        ("roulette", FITNESS / 20),
        ("remainder", FITNESS / 20),
        ("rank", np.array([6, 3, 4.5, 4.5, 7]) / 25),
        ("tournament", np.array([37, 1, 13, 13, 61]) / 125),
    ],
)
def test_selection_gives_the_copies_that_it_expects(selection, shares):
    population, stream = Batch(FITNESS, FITNESS, FITNESS, np.arange(5), FITNESS), RandomState(1)
    draws = [select(population, selection, Canonical(), stream) for _ in range(3000)]
    assert draws[0][0].expected == pytest.approx(5 * shares)
    assert {len(rows) for _, rows in draws} == {5}
    assert np.mean([turn.copies for turn, _ in draws], axis=0) == pytest.approx(
        5 * shares, abs=0.08
    )


def test_remainder_sampling_rounds_as_in_whitleys_table():
    fitness, draws = np.array([1.9, 1.7, 1.3, 0.7, 0.2]), np.array([0.93, 0.02, 0.2, 0.7, 0.61])
    assert remainder_copies(fitness, draws).tolist() == [2, 1, 1, 1, 0]


def test_a_generation_is_selection_crossover_and_mutation(land):
    run = Run(land, Canonical(201, crossover_rate=0.5, mutation_rate=0.1, elites=2), seed=1)
    old = run.bugs
    selected, crossed, mutated = run.step(), run.step(), run.step()
    assert Counter(crossed.parents.ids) == +Counter(
        dict(zip(selected.population.ids, selected.copies, strict=True))
    )
    parents = crossed.parents.genes
    assert (crossed.genes.sum(axis=0) == parents.sum(axis=0)).all()
    assert (crossed.genes == np.where(crossed.masks, parents[crossed.mates], parents)).all()
    assert 70 < crossed.masks.any(axis=1).sum() < 130
    assert (mutated.measured.genes != crossed.genes).mean() == pytest.approx(0.1, abs=0.02)
    assert run.bugs == sorted(sorted(mutated.measured)[2:] + old[-2:])


@pytest.mark.parametrize(
    "algorithm",
    [Genitor(encoding="gray", mutation_rate=0.1), Canonical(mutation_rate=0.1), Islands()],
)
def test_any_childs_lineage_is_true(land, algorithm):
    run = Run(land, algorithm, seed=1)
    while not isinstance(event := run.step(), Turn) or not event.measured:
        if run.steps > 40:
            break
    bits, children = (
        algorithm.coding(land),
        [bug for bug in run.bugs if bug.id > algorithm.population],
    )
    founders = {bug.genome.genes for bug in run.founders}
    context = Context(event, run.search.bugs, display_of(land), False)
    for child in children:
        lineage = lineage_of(context, child)
        assert (lineage.crossed == np.where(lineage.mask, lineage.father, lineage.mother)).all()
        assert (lineage.number, tuple(bits.values(lineage.stations)[-1])) == (
            child.id,
            child.genome,
        )
    first = lineage_of(context, min(children, key=lambda bug: bug.id))
    assert "".join(map(str, 1 * first.mother)) in founders or not isinstance(event, Turn)


@pytest.mark.parametrize("of", ["genitor", "canonical"])
def test_the_hybrids_bugs_all_stand_on_local_tops(land, of):
    run = Run(land, Hybrid(of=of), seed=1).finish()
    bits = run.algorithm.coding(land)
    for bug in run.bugs:
        neighbours = table_of([bug.genome.genes]) ^ np.eye(18, dtype=bool)
        assert land.fitness_of(bits.values(neighbours)).max() <= bug.fitness


def test_a_climb_of_one_step_costs_one_look_around(land):
    run = Run(land, Hybrid(steps=1), seed=1, budget=1000)
    climbs = events(run, Climbed)
    assert [len(each.measured) for each in climbs] == [180] + [18] * (len(climbs) - 1)
    assert all(each.ends.fitness[0] >= each.measured.fitness.max() for each in climbs[1:])


@pytest.mark.parametrize("pca", ["on", "off"])
def test_the_model_is_that_of_the_best_and_the_sample_that_of_the_model(pca):
    run = Run(preset("crest"), Pmbga(20_000, pca=pca, sampling_rate=0.001, mutation_rate=0), seed=1)
    best = np.array([bug.genome.genes for bug in run.bugs[-20:]])
    _, model, sampled = run.step(), run.step(), run.step()
    wanted = 1.5 * np.cov(best.T) * (1 if pca == "on" else np.eye(2))
    assert model.centre == pytest.approx(best.mean(axis=0))
    assert model.axes.T @ model.axes == pytest.approx(wanted)
    assert np.cov(sampled.measured.genes.T) == pytest.approx(wanted, abs=0.15 * wanted.max())


def test_principal_components_hold_in_more_than_two_dimensions():
    run = Run(problem_named("ridge", dimensions=5), Pmbga(100, sampling_rate=0.2), seed=1)
    _, model = run.step(), run.step()
    assert model.axes.T @ model.axes == pytest.approx(1.5 * np.cov(model.best.genes.T))


def test_migrants_go_round_a_ring_and_replace_the_lowest(land):
    run = Run(land, Islands(80, islands=5, interval=2, migrants=2), seed=1)
    kinds = [type(run.step().parts[0]).__name__ for _ in range(6)]
    before, migrated = Batch.of(run.bugs), run.step()
    assert (kinds, type(migrated)) == (["Selected", "Crossed", "Mutated"] * 2, Migrated)
    routes = dict(
        zip(migrated.migrants.islands.tolist(), migrated.came.islands.tolist(), strict=True)
    )
    assert sorted(routes) == sorted(routes.values()) == list(range(5))
    assert all(home != host for home, host in routes.items())
    lowest = [bug for island in range(5) for bug in before[before.islands == island][:2]]
    assert sorted(migrated.went) == sorted(lowest)


def test_islands_can_differ():
    rules = Islands(80, of="pmbga", islands=3, differ="pca:on/off").each_island
    assert [(each.pca, each.population) for each in rules] == [("on", 27), ("off", 27), ("on", 26)]
    for wrong in (
        {"differ": "pca:on/off"},
        {"differ": "elites:x"},
        {"islands": 64},
        {"migrants": 16},
    ):
        with pytest.raises(InputError):
            Islands(**wrong)


@pytest.mark.parametrize(("size", "limit", "band"), [(20, 0, {10}), (21, 1, {9, 10, 11, 12})])
def test_galco_never_leaves_its_band(land, size, limit, band):
    run, counts = Run(land, Galco(size, limit=limit), seed=1, budget=1500), set()
    while run.step():
        counts.update(Batch.of(run.search.bugs).genes.sum(axis=0).tolist())
    assert counts == band


def test_galco_merges_all_that_the_limit_allows(land):
    run = Run(land, Galco(20, limit=10), seed=1, budget=400)
    merges = [each for event in events(run, Merged) for each in event.merges]
    assert merges
    assert all((merged == child).all() for child, _, merged in merges)


def test_garb_weakens_the_majority_and_firms_the_improved(land):
    run = Run(land, Garb(step=0.2), seed=1)
    ones = (run.search.population.genes > 0.5).mean(axis=0)
    _, crossed, adjusted = run.step(), run.step(), run.step()
    push = np.select([ones > 0.5, ones < 0.5], [-0.2 * ones, 0.2 * (1 - ones)])
    pushed, genes, parents = (
        np.clip(crossed.genes + push, 0, 1),
        adjusted.measured.genes,
        crossed.parents,
    )
    better = adjusted.measured.fitness > np.maximum(parents.fitness, parents.fitness[crossed.mates])
    assert better.any()
    assert genes[~better] == pytest.approx(pushed[~better])
    assert np.abs(genes[better] - (pushed[better] > 0.5)).max() <= 0.05


def test_only_those_who_keep_diversity_follow_the_summit():
    def final(algorithm):
        return np.mean(
            [Run(preset("moving"), algorithm, seed).finish().final.fitness for seed in range(3)]
        )

    assert final(Genitor()) < 150 < 240 < final(Garb())


@pytest.mark.parametrize(
    "algorithm", [Hybrid(100), Canonical(400), Genitor(20)], ids=lambda each: each.name
)
def test_the_summit_moves_on_time_for_everyone(algorithm):
    run = Run(preset("moving"), algorithm, seed=1)
    moves = [event.measured.ids[0] // 2000 for event in events(run, Moved)]
    assert moves == [1, 2, 3]


def test_a_population_larger_than_the_period_still_breeds():
    assert events(Run(preset("moving"), Canonical(3000), seed=1), Mutated)
