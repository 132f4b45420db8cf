"""What every algorithm must do, and what the two baselines do."""

import csv
import io

import numpy as np
import pytest

from landscape_ga import Canonical, Climb, Genitor, Hybrid, Islands, Landscape, RandomSearch, Run
from landscape_ga.algorithms.climb import Probed, Restarted
from landscape_ga.algorithms.rivals import RIVALS
from landscape_ga.core import complete
from landscape_ga.engine import ALGORITHMS, NEVER, Scenario, built_in_map
from landscape_ga.lessons.reading import opening
from landscape_ga.settings import assignments, departures
from landscape_ga.state import AppState, Mode
from landscape_ga.storage.run_tables import writing_births
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.reading import read_scenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from tests.helpers import fits, settle
from tests.replay.test_timeline import figures_counted_afresh

ALL = [
    *ALGORITHMS.values(),
    Genitor(parents="roulette", recombination="diagonal", removal="crowding", mutation_rate=0.1),
    Genitor(parents="tournament", recombination="midpoint", removal="uniform", end="point"),
    Genitor(bias=1.3, recombination="clone", removal="worst", mutation_rate=1),
    Genitor(encoding="gray", crossover="two-point", removal="crowding", mutation_rate=0.05),
    Canonical(51, encoding="gray", selection="rank", crossover="uniform", elites=3),
    Hybrid(of="canonical", steps=1, elites=1),
    Islands(of="pmbga", differ="pca:on/off", interval=2, migrants=3),
    Islands(21, islands=5, differ="mutation_rate:0/0.1", interval=1),
]
BUDGET = 2600


def label(algorithm):
    return " ".join([algorithm.name, *assignments(departures(algorithm))])


@pytest.fixture
def looks(monkeypatch):
    """Counts every look at any map's heights."""
    looks, one, many = [], Landscape.fitness_function, Landscape.fitness_of
    monkeypatch.setattr(
        Landscape,
        "fitness_function",
        lambda land: lambda point: looks.append(1) or one(land)(point),
    )
    monkeypatch.setattr(
        Landscape, "fitness_of", lambda land, rows: looks.append(len(rows)) or many(land, rows)
    )
    return looks


@pytest.mark.parametrize(
    ("algorithm", "where"),
    [*((each, "28") for each in ALL), *((each, "moving") for each in ALL if each not in RIVALS)],
    ids=lambda each: each if isinstance(each, str) else label(each),
)
def test_the_contract(algorithm, where, looks, tmp_path):
    """Stepped, run, rewound, saved and headless agree, and every evaluation is counted."""
    land = built_in_map(where)
    headless = Run(land, algorithm, seed=5, budget=BUDGET).finish()
    assert headless.evaluations == sum(looks) <= BUDGET
    assert all(bug.fitness == headless.ground.height_at(bug.genome) for bug in headless.bugs)
    assert headless.moves == (where == "moving")

    state = AppState(Scenario(land, (algorithm,), 5, BUDGET))
    state.experiment.scatter()
    settle(state)
    timeline, playback, state.view.speed = (
        state.experiment.timeline,
        state.experiment.playback,
        20_000,
    )
    playback.go()
    settle(state)
    assert (timeline.run.saved_population(), state.experiment.mode) == (
        headless.saved_population(),
        Mode.ENDED,
    )

    log = io.StringIO()
    complete(writing_births(timeline.run, log))
    rows = list(csv.DictReader(log.getvalue().splitlines()))
    assert [int(row["id"]) for row in rows] == list(range(1, headless.evaluations + 1))
    points = {(row["x"], row["y"]) for row in rows}
    assert timeline.history.distinct_points(BUDGET) == len(points)

    stepped = Run(land, algorithm, seed=5, budget=BUDGET)
    samples = np.vstack(timeline.series.figures()).T
    for number, sample in enumerate(samples):
        while stepped.steps < sample[0]:
            before, foretold = stepped.saved_population(), stepped.next_event()
            event = stepped.step()
            assert isinstance(getattr(event, "parts", [event])[0], foretold)
        assert sample == pytest.approx(
            figures_counted_afresh(stepped, state.experiment.display.hills), abs=1e-4
        )
        if number % (len(samples) // 3 + 1) == 1:
            complete(playback.reaching(stepped.moment))
            assert (timeline.run.saved_population(), type(timeline.event)) == (
                stepped.saved_population(),
                type(event),
            )
            playback.back()
            settle(state)
            assert timeline.run.saved_population() == before
            assert_it_saves(state, tmp_path / "saved.json")
            playback.step()
            settle(state)
            assert timeline.run.saved_population() == stepped.saved_population()
            complete(playback.reaching(NEVER))


def assert_it_saves(state, path):
    """With its past, and also as a population to go on from."""
    complete(writing_scenario(SavedScenario.of(state), path))
    assert (
        complete(opening(path)).experiment.timeline.run.saved_population()
        == state.experiment.timeline.run.saved_population()
    )
    resumed = complete(read_scenario(path).without_past(0).starting(0))
    genes = [
        [getattr(bug.genome, "genes", 0) for bug in run.bugs]
        for run in (resumed, state.experiment.timeline.run)
    ]
    assert (resumed.bugs, genes[0]) == (state.experiment.timeline.run.bugs, genes[1])
    for _ in range(8):
        resumed.step()
    assert resumed.steps or resumed.stopped


@pytest.mark.parametrize(
    ("name", "evaluations", "best", "checksum"),
    [
        ("canonical", 2300, 257, 113775),
        ("hybrid", 3120, 260, 29131),
        ("islands", 3240, 260, 287068),
        ("galco", 3306, 260, 91964),
        ("garb", 1950, 257, 95765),
    ],
)
def test_a_seed_gives_the_same_run_for_ever(land, name, evaluations, best, checksum):
    """Model building goes through BLAS, and so promises this on one machine only."""
    run = Run(land, ALGORITHMS[name], seed=3).finish()
    ids = sum(bug.id for bug in run.bugs)
    assert (run.evaluations, run.best.fitness, ids) == (evaluations, best, checksum)


@pytest.mark.parametrize("algorithm", [RandomSearch(), Climb()])
@pytest.mark.parametrize("heights", [[[0]], [[0, 0], [0, 0]], [[3, 1, 4, 1, 5]]])
def test_a_baseline_spends_its_budget_and_ends_with_its_best(algorithm, heights):
    run = Run(Landscape(heights), algorithm, seed=1, budget=77).finish()
    assert (run.stopped, run.evaluations, run.final.fitness) == ("budget", 77, np.max(heights))


def test_random_search_guesses_uniformly():
    run = Run(Landscape(np.arange(12).reshape(3, 4)), RandomSearch(), seed=1, budget=6000)
    assert fits(np.bincount([each.bug.fitness for each in iter(run.step, None)]), np.ones(12))


def test_the_climber_takes_the_steepest_way_and_restarts_on_a_summit(land):
    run = Run(land, Climb(), seed=1, budget=3000)
    here, restarts = run.final, 0
    while run.evaluations < 2990:
        near = land.space.neighbours(here.genome)
        probes = [run.step() for _ in near]
        assert all(isinstance(each, Probed) and each.climber == here for each in probes)
        assert [each.bug.genome for each in probes] == near
        highest = max((each.bug for each in probes), key=lambda bug: bug.fitness)
        if highest.fitness > here.fitness:
            here = highest
        else:
            restart = run.step()
            assert isinstance(restart, Restarted)
            here, restarts = restart.bug, restarts + 1
    assert restarts > 10
    assert len(land.space.neighbours((5, 5))) == 8
