"""The papers' problems: known values, sensible pairings, and the same promises as on a map."""

import csv
import json
from collections import Counter
from itertools import product
from math import inf

import numpy as np
import pytest
from numpy.random import RandomState

from landscape_ga import (
    Canonical,
    Function,
    Genitor,
    InputError,
    Pmbga,
    Run,
    algorithm_for,
    problem_named,
    run_trials,
)
from landscape_ga.algorithms.births import Removed
from landscape_ga.algorithms.operators.crossover import MATRIX_CROSSOVERS
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.algorithms.operators.mutation import flipped
from landscape_ga.cli import main
from landscape_ga.core import complete
from landscape_ga.engine import ALGORITHMS, PROBLEMS, Scenario, choices
from landscape_ga.problems.displays import display_of
from landscape_ga.state import AppState
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.reading import read_scenario
from landscape_ga.storage.scenarios.restoring import restoring
from landscape_ga.storage.scenarios.writing import writing_scenario
from tests.helpers import fits, settle

SMALL = [
    problem_named("rastrigin", dimensions=2),
    problem_named("rosenbrock", dimensions=4),
    problem_named("hiff", levels=4),
    problem_named("f101", pairs=1),
    problem_named("knapsack", period=150),
    problem_named("checkerboard", size=6),
    problem_named("matching", model="pole", clutter=3),
]
PAIRS = [(each, name) for each in SMALL for name in choices(each, "algorithm", ALGORITHMS)]


def value(name, point, **settings):
    return problem_named(name, **settings).evaluate(np.array([point]))[0]


def small_rules(problem, name):
    sizes = {"islands": {"population": 20, "islands": 2}}
    size = {"population": 10} if ALGORITHMS[name].is_sized else {}
    return algorithm_for(problem, name, **sizes.get(name, size))


def ran(capsys, arguments):
    assert main([*arguments.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("name", "best", "point", "there"),
    [
        ("sphere", 0, [1, 2, -3], 14),
        ("rastrigin", 0, [1, 0.5, -2], 25.25),
        ("griewank", 0, [np.pi, 0, 0], 2 + np.pi**2 / 4000),
        ("schwefel", -420.9687, [0, 0, 4], 3 * 418.98289 + 4 * np.sin(2)),
        ("ridge", 0, [1, 2, -4], 11),
        ("rosenbrock", 1, [1, 2, 0], 1002),
    ],
)
def test_real_functions(name, best, point, there):
    assert value(name, [best] * 3, dimensions=3) == pytest.approx(0, abs=1e-4)
    assert value(name, point, dimensions=3) == pytest.approx(there)
    problem = problem_named(name, dimensions=2)
    table = Bits(problem, "gray").table()[:, 0]
    nearest = table[np.abs(table - best).argmin()]
    assert problem.fitness_function()((nearest, nearest)) >= problem.goal  # bits can reach it
    assert display_of(problem).map.height_at(display_of(problem).place((best, best))) >= 990


def test_bit_strings():
    assert (value("deceptive", [1] * 200), value("deceptive", [0] * 200)) == (1500, 500)
    by_ones = [{10}, {25, 26, 27, 28}, {5}, {0}, {30}]
    for block in product([0, 1], repeat=4):
        assert value("deceptive", [*block, 0, 1, 1, 1], blocks=2) in by_ones[sum(block)]
    assert value("deceptive", [1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1], blocks=3) == 28 + 25 + 0
    assert [value("hiff", each) for each in ([0] * 256, [1] * 256, [0, 1] * 128)] == [
        2304,
        2304,
        256,
    ]
    assert value("hiff", [0, 0, 1, 1, 1, 1, 1, 1], levels=3) == 8 + 8 + 4
    assert value("royal-road", [1] * 23 + [0] * 41) == 16
    assert [PROBLEMS[name].optimum for name in ("deceptive", "hiff", "royal-road")] == [
        1500,
        2304,
        64,
    ]


def test_f101_has_its_published_minimum():
    grid = np.indices((1024, 1024)).reshape(2, -1).T - 512
    values = problem_named("f101", pairs=1).evaluate(grid)
    assert grid[values.argmin()].tolist() == [511, 403]
    assert values.min() == pytest.approx(PROBLEMS["f101"].optimum) == pytest.approx(-955.9638)


def test_the_knapsack_jumps_every_100_generations():
    problem = PROBLEMS["knapsack"]
    run, targets = Run(problem, algorithm_for(problem), seed=1, budget=30_300), []
    while event := run.step():
        if getattr(event, "generation", 0):
            targets.append(run.ground.target)
            weight = sum(bit << place for place, bit in enumerate(run.final.genome))
            assert run.final_value == 1 / (1 + abs(weight - targets[-1]))
    assert targets == [12643] * 100 + [2837] * 100 + [12643] * 100


def test_checkerboards():
    board = PROBLEMS["checkerboard"]
    assert (
        value("checkerboard", np.indices((10, 10)).sum(axis=0).ravel() % 2) == board.optimum == 180
    )
    assert value("checkerboard", [0, 0, 1, 2], size=2) == 3
    assert board.evaluate(RandomState(1).randint(4, size=(2000, 100))).mean() == pytest.approx(
        135, abs=0.5
    )


@pytest.mark.parametrize("name", MATRIX_CROSSOVERS)
def test_matrix_crossovers_swap_their_regions(name):
    i, j = np.indices((4, 4))
    regions = {
        "horizontal": [(i >= k, 1) for k in range(1, 4)],
        "vertical": [(j >= k, 1) for k in range(1, 4)],
        "lower-triangular": [(i - j >= k, 1) for k in range(-2, 4)],
        "square": [
            ((y <= i) & (i < y + side) & (x <= j) & (j < x + side), 1 / (5 - side) ** 2)
            for side in range(1, 4)
            for y, x in product(range(5 - side), repeat=2)
        ],
    }[name]
    drawn = Counter(
        each.tobytes() for each in MATRIX_CROSSOVERS[name].masks(5000, 16, RandomState(1))
    )
    assert len(drawn) == len(regions)
    assert fits([drawn[each.tobytes()] for each, _ in regions], [odds for _, odds in regions])


def test_a_cell_mutates_to_any_other_colour():
    bits = Bits(PROBLEMS["checkerboard"], "binary")
    colours = bits.values(flipped(np.zeros((300, 200), bool), 0.3, bits.unit, RandomState(1)))
    assert fits(np.bincount(colours.ravel()), [0.7, 0.1, 0.1, 0.1])


def test_unique_removal_keeps_neither_duplicates_nor_worse_children():
    problem = problem_named("royal-road", blocks=4, block=3)
    run = Run(problem, algorithm_for(problem, "genitor", population=8, mutation_rate=0.02), seed=2)
    before, fates = run.bugs, Counter()
    while birth := run.step():
        child, removal = birth.child, run.step()
        assert isinstance(removal, Removed)
        copy, poor = (
            child.genome in [bug.genome for bug in before],
            child.fitness <= before[0].fitness,
        )
        assert removal.bug == (child if copy or poor else before[0])
        before = run.bugs
        fates[copy, poor] += 1
    assert fates[True, False] * fates[False, True] * fates[False, False]


@pytest.mark.parametrize(("problem", "name"), PAIRS, ids=[f"{p.name}-{name}" for p, name in PAIRS])
def test_every_pairing_is_true_rewinds_and_saves(problem, name, tmp_path):
    state = AppState(Scenario(problem, (small_rules(problem, name),), seed=4, budget=1500))
    state.experiment.scatter()
    settle(state)
    playback, timeline = state.experiment.playback, state.experiment.timeline
    complete(playback.reaching(500))
    run, middle, moment = timeline.run, timeline.run.saved_population(), playback.cursor
    values = run.ground.evaluate(np.array([bug.genome for bug in run.bugs]))
    assert [problem.value(bug.fitness) for bug in run.bugs] == values.tolist()
    assert timeline.now().mean == pytest.approx(values[np.isfinite(values)].mean())
    assert timeline.census.occupied()[2].sum() == len(run.bugs)

    complete(writing_scenario(SavedScenario.of(state), tmp_path / "saved.json"))
    saved = read_scenario(tmp_path / "saved.json")
    opened = complete(restoring(saved)).experiment.timeline.run
    assert (opened.saved_population(), opened.origin) == (middle, None)
    assert complete(saved.without_past(0).starting(0)).finish().evaluations <= 1500

    complete(playback.reaching(10**6))
    assert run.saved_population() == state.experiment.scenario.start().finish().saved_population()
    complete(playback.reaching(moment))
    assert run.saved_population() == middle


@pytest.mark.parametrize(
    ("problem", "name", "settings"),
    [
        (
            "rastrigin",
            None,
            {
                "population": 512,
                "encoding": "gray",
                "selection": "roulette",
                "elites": 1,
                "crossover_rate": 0.8,
                "mutation_rate": 0.003333,
            },
        ),
        (
            "rastrigin",
            "pmbga",
            {"sampling_rate": 0.1, "amplification": 1.2, "mutation_rate": 0.003333},
        ),
        ("ridge", "islands", {"of": "pmbga", "islands": 32, "interval": 5, "amplification": 2}),
        ("deceptive", "galco", {"population": 500, "limit": 25, "crossover": "two-point"}),
        ("checkerboard", None, {"population": 100, "crossover_rate": 0.7, "mutation_rate": 0.01}),
        (
            "matching",
            None,
            {"population": 10, "crossover": "uniform", "removal": "unique", "bias": 1.5},
        ),
    ],
)
def test_defaults_are_the_papers(problem, name, settings):
    assert settings.items() <= vars(algorithm_for(PROBLEMS[problem], name)).items()


def test_the_command_line_gives_true_values(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = ran(capsys, "run --problem sphere --set dimensions=3 --budget 1500 --log log.csv")
    assert data["best"] == pytest.approx(sum(x * x for x in data["point"]))
    assert data["final"] >= data["best"] >= data["optimum"] == 0
    with (tmp_path / "log.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), min(float(row["value"]) for row in rows)) == (
        data["evaluations"],
        data["best"],
    )

    solved = ran(capsys, "run --problem checkerboard --seed 1")
    assert (solved["stopped"], solved["best"], len(solved["point"])) == ("optimum", 180, 100)


def test_a_target_is_a_true_value(capsys):
    data = ran(capsys, "run --problem f101 --algorithm genitor --set target=-600.5 --seed 1")
    assert (data["stopped"], data["best"]) == ("target", pytest.approx(-650, abs=49.5))


def test_a_row_of_trials_repeats(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = "--problem sphere --set dimensions=3 --population 40 --budget 4000 --seed 1"
    data = ran(
        capsys,
        f"trials {options} --algorithm pmbga --against random --trials 8 --csv t.csv",
    )
    assert data["comparisons"][0]["better"]["best"] == 1  # the lower one
    assert 0 <= data["mean_best"] < data["configurations"][1]["mean_best"]
    with (tmp_path / "t.csv").open(encoding="utf-8") as file:
        row = next(csv.DictReader(file))
    again = " ".join(f"--{key} {row[key]}" for key in ("problem", "algorithm", "seed", "budget"))
    assert ran(capsys, f"run {again} --set {row['settings'].replace(' ', ',')}")["best"] == float(
        row["best"]
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--problem hiff --algorithm pmbga", "normal distribution"),
        ("--problem checkerboard --algorithm garb", "four colours"),
        ("--problem matching --algorithm galco", "half of all bits"),
        ("--problem sphere --set crossover=square", "only the checkerboard"),
        ("--algorithm canonical --set crossover=vertical", "does not suit a map"),
        ("--problem sphere --algorithm genitor --set removal=inverse", "choose worst, unique"),
        ("--algorithm islands --set differ=crossover:square/uniform", "only the checkerboard"),
        ("--problem hiff --set dimensions=3", "sphere, rastrigin"),
        ("--problem sphere --map 7", "give one of them"),
        ("--map rastrigin", "--problem rastrigin --set dimensions=2"),
        ("--problem sphere --set dimensions=1", "from 2 to 500"),
        ("--problem sphere --population 100000", "33,333 at most"),
        ("--problem sphere --set dimensions=400 --algorithm climb", "make the problem smaller"),
        ("--problem nonsense", "royal-road"),
    ],
)
def test_a_wrong_pairing_is_explained(capsys, arguments, words):
    assert main(["run", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_users_own_function():
    bowl = Function(lambda x: (x[0] - 3) ** 2 + x[1] ** 2 + 1, [(-5, 5), (-1, 1)], optimum=1)
    run = Run(bowl, Pmbga(patience=0), seed=1).finish()
    assert (run.stopped, run.best_value) == ("optimum", pytest.approx(1))
    assert run.best.genome == pytest.approx((3, 0), abs=1e-3)
    assert Run(bowl, Genitor(removal="worst"), seed=1).finish().best_value < 1.01
    assert run_trials(bowl, Pmbga(), trials=3, seed=1).summaries()[0].mean_best < 1.01

    dice = Function(
        lambda x: x.sum(axis=1), [(1, 6)] * 4, whole=True, minimise=False, vectorised=True
    )
    assert Run(dice, Canonical(elites=1), seed=1).finish().best.genome == (6, 6, 6, 6)
    fenced = Function(lambda x: x[0] if x[0] > 0.5 else inf, [(0, 1)])
    assert 0.5 < Run(fenced, Canonical(), seed=1).finish().best_value < 0.6


@pytest.mark.parametrize(
    ("function", "bounds", "words"),
    [
        (sum, [(1, 0)], "low <= high"),
        (sum, [0, 1], "pairs"),
        (sum, [], "pairs"),
        (lambda x: x, [(0, 1)] * 2, "one number"),
        (lambda x: np.nan, [(0, 1)], "gave nan at"),
        (3, [(0, 1)], "something to call"),
    ],
)
def test_a_bad_function_is_explained(function, bounds, words):
    with pytest.raises(InputError, match=words):
        Run(Function(function, bounds), Canonical())


def test_one_point_crossover_has_one_cut_in_a_very_long_string():
    run = Run(Function(np.sum, [(0, 1)] * 2500), Canonical(20, crossover_rate=1), seed=1)
    _, crossed = run.step(), run.step()
    assert set(np.count_nonzero(np.diff(crossed.masks), axis=1)) == {1}


def test_a_child_of_real_parents_lies_anywhere_in_their_box():
    problem = problem_named("sphere", dimensions=40)
    run = Run(problem, algorithm_for(problem, "genitor", encoding="point", mutation_rate=0), seed=1)
    births = [(run.step(), run.step())[0] for _ in range(20)]
    child, mother, father = np.array(
        [[bug.genome for bug in (birth.child, *birth.parents)] for birth in births]
    ).swapaxes(0, 1)
    shares = (child - mother) / (father - mother)
    assert 0 <= shares.min() < 0.02 < 0.98 < shares.max() <= 1


@pytest.mark.parametrize("name", ["canonical", "garb"])
def test_clones_are_all_alike(name):
    problem = problem_named("deceptive")
    run = Run(problem, algorithm_for(problem, name, population=10, founders="clones"), seed=1)
    (genes,) = {bug.genome.genes for bug in run.bugs}
    assert len(set(genes)) == 2


def test_under_genitor_too_a_cell_mutates_to_any_other_colour():
    board = problem_named("checkerboard")
    run = Run(board, algorithm_for(board, "genitor", mutation_rate=0.3), seed=1)
    births = [(run.step(), run.step())[0] for _ in range(60)]
    changes = np.array([np.bitwise_xor(each.child.genome, each.unmutated) for each in births])
    assert fits(np.bincount(changes.ravel(), minlength=4), [0.7, 0.1, 0.1, 0.1])
