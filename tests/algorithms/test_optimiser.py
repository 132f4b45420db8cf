"""Any search with a loop of its own."""

import random
import sys
from contextlib import suppress

import numpy as np
import pytest

from landscape_ga import (
    Function,
    Genitor,
    InputError,
    Optimiser,
    RandomSearch,
    Run,
    algorithm_for,
    preset,
    problem_named,
    run_trials,
)
from landscape_ga.algorithms.rivals import RIVALS
from landscape_ga.core import complete
from landscape_ga.core.assets import EXAMPLES
from landscape_ga.engine import load_file
from landscape_ga.replay import Timeline
from tests.own_code import guessing, unseeded_generations


def test_the_run_is_the_calls_and_the_budget_ends_them(land):
    calls = []

    def search(f, bounds, seed):
        calls.append((bounds, seed))
        for x in range(390, 10**9):
            calls.append(f(np.array([x, 7.6])))

    run = Run(land, Optimiser(search), seed=5, budget=15).finish()
    points = [(min(x, 399), 8) for x in range(390, 405)]
    assert calls == [([(0, 399), (0, 299)], 5), *(-land.height_at(each) for each in points)]
    assert [(row["x"], row["y"]) for row in run.births()] == points
    assert (run.stopped, run.clipped, run.final.fitness) == ("budget", 5, -min(calls[1:]))


@pytest.mark.parametrize("minimise", [True, False])
def test_f_is_always_to_be_minimised_and_the_function_is_asked_once(minimise):
    asked, told = [], []
    function = Function(lambda x: asked.append(1) or x[0], [(0, 9)], minimise=minimise)
    search = Optimiser(lambda f, bounds, seed: told.extend([f([2]), f([7])]))
    run = Run(function, search, seed=1).finish()
    assert told == ([2, 7] if minimise else [-2, -7])
    assert (run.best_value, run.stopped, len(asked)) == (2 if minimise else 7, "returned", 2)


def test_the_optimum_ends_the_search():
    function = Function(sum, [(0, 1)] * 3, whole=True, optimum=0)
    run = Run(function, Optimiser(guessing), seed=1).finish()
    assert (run.stopped, run.found_at) == ("optimum", len(run.recording.values))


def test_a_search_that_swallows_every_exception_still_ends(land):
    def stubborn(f, bounds, seed):
        while True:
            with suppress(BaseException):
                f((1, 2))
            try:  # noqa: SIM105
                f((1, 2))
            except:  # noqa: E722
                pass

    assert Run(land, Optimiser(stubborn), seed=1, budget=50).finish().evaluations == 50
    assert sys.gettrace() is None


@pytest.mark.parametrize("first", [True, False], ids=["told first", "measured first"])
def test_a_generation_is_a_step(land, first):
    populations = [[(10 * age + x, x) for x in range(4)] for age in range(3)]
    populations[2][0] = populations[0][1]  # from long ago, and not measured again

    def search(f, bounds, seed):
        for age, points in enumerate(populations):
            for told in first, not first:
                if told:
                    f.generation([*points, (399, 299)], note=age, ellipse=((1, 2), np.eye(2)))
                else:
                    list(map(f, points[age == 2 :]))
        f((253, 260))

    run = Run(land, Optimiser(search), seed=1)
    for age, points in enumerate(populations):
        assert sorted(bug.genome for bug in run.bugs) == sorted(points)
        event = run.step()
        assert age == 2 or (event.note, event.ellipse) == (str(age + 1), [1, 2, 1, 1, 0])
    assert (run.stopped, run.final.genome, len(run.bugs)) == ("returned", (253, 260), 4)


@pytest.mark.parametrize("search", [guessing, unseeded_generations])
def test_a_recording_rewinds(land, search):
    timeline = Timeline(Run(land, Optimiser(search), seed=1, budget=3000))
    complete(timeline.seeking(200))
    bugs = timeline.run.bugs
    complete(timeline.seeking(10**9))
    assert sum(timeline.census.holders) == len(timeline.run.bugs)
    complete(timeline.seeking(200))
    assert timeline.run.bugs == bugs


@pytest.mark.parametrize(
    ("search", "fault"),
    [
        (lambda f, bounds, seed: f((1, np.nan)), r"f got \(1, nan\) as a point"),
        (lambda f, bounds, seed: f(np.zeros((2, 2))), "needs 2 finite numbers"),
        (lambda f, bounds, seed: f(1, 2), "f takes one point"),
        (lambda f, bounds, seed: random.choice([]), "IndexError"),
        (lambda f, bounds, seed: f.generation([1, 2]), "f.generation got 1 as a point"),
        (lambda f, bounds, seed: f.generation([], ellipse=(1, 2)), r"is \(mean, covariance\)"),
        (lambda f, bounds, seed: None, "never called f"),
        (lambda f: None, r"it must take \(f, bounds, seed\)"),
    ],
)
def test_a_mistake_names_its_file_and_line(land, search, fault):
    line = search.__code__.co_firstlineno
    with pytest.raises(InputError, match=rf"^test_optimiser.py, line {line}: .*{fault}"):
        Run(land, Optimiser(search), seed=1)


def test_a_million_evaluations_fit_or_are_refused_before_the_first(land):
    run = Run(land, Optimiser(guessing), seed=1, budget=10**6)
    assert sum(map(sys.getsizeof, (run.recording.answers, run.recording.values))) < 27e6
    never = Optimiser(lambda f, bounds, seed: pytest.fail("it was begun"))
    with pytest.raises(InputError, match="room for 322,580 evaluations"):
        Run(problem_named("sphere"), never, budget=10**6)
    assert Run(problem_named("sphere"), never, scatter=False).budget == 322_580


def test_generations_cannot_fill_the_memory(land, monkeypatch):
    def search(f, bounds, seed):
        while True:
            f((1, 1))
            f.generation([(1, 1)] * 100)

    monkeypatch.setattr("landscape_ga.algorithms.recording_search.MOST_NUMBERS", 10_000)
    with pytest.raises(InputError, match="the recording is full"):
        Run(land, Optimiser(search))


def test_a_moving_summit_is_refused():
    with pytest.raises(InputError, match="stays as it is"):
        Run(preset("moving"), Optimiser(guessing))


def test_trials_pair_it_with_others(land):
    others = [Optimiser(unseeded_generations), Genitor(), RandomSearch()]
    results = run_trials(land, [Optimiser(guessing), *others], 4, seed=1, budget=300)
    labels = [each.label for each in results.summaries()]
    assert labels[:3] == ["guessing()", "unseeded_generations()", "genitor"]
    assert [results.rows(each).evaluations[0] for each in range(6)] == [300, 200, 300] * 2
    again = Run(land, Optimiser(guessing), seed=100_001, budget=300).finish()
    assert results.rows(0).final[0] == again.best_value


def test_a_failure_in_trials_names_its_seed(land):
    def search(f, bounds, seed):
        f((1, 1 / (seed - 100_003)))

    with pytest.raises(InputError, match=r"line \d+: ZeroDivisionError.*seed 100003"):
        run_trials(land, Optimiser(search), 5, seed=1)


@pytest.mark.parametrize("rival", RIVALS, ids=lambda each: each.name)
def test_a_rival_is_a_short_file_that_beats_guessing(land, rival):
    source = (path := EXAMPLES / f"{rival.name}.py").read_text("utf-8")
    assert len(source.splitlines()) < 40
    assert "landscape_ga." not in source
    own = Run(land, load_file(path).algorithm, seed=1).finish()
    assert own.births() == Run(land, algorithm_for(land, rival.name), seed=1).finish().births()
    sphere = problem_named("sphere", dimensions=4)
    (comparison,) = run_trials(sphere, [rival, RandomSearch()], 8, seed=1, workers=1).comparisons()
    assert comparison.best == 1


def test_the_rivals_seeds_are_pinned(land):
    runs = (Run(land, rival, seed=1).finish() for rival in RIVALS)
    assert [(run.evaluations, run.best.id) for run in runs] == [
        (860, 466),
        (2020, 218),
        (2020, 138),
    ]
