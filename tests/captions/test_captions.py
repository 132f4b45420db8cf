"""What the window says of equal hills, a moving summit and a race's end is true."""

import pytest

from landscape_ga import Genitor, Landscape, RandomSearch, algorithm_for, preset, problem_named
from landscape_ga.captions.runs import RunCaptions
from landscape_ga.core import complete
from landscape_ga.engine import NEVER, Scenario
from landscape_ga.state import AppState
from tests.helpers import settle
from tests.problems.test_hills import pyramid

TWINS = Landscape(pyramid(100, 150, 60) + pyramid(299, 150, 60))


def bench_at(moment, *scenario, **more):
    state = AppState(Scenario(*scenario, **more))
    state.experiment.scatter()
    settle(state)
    complete(state.experiment.playback.reaching(moment))
    return state


def test_of_equal_hills_none_is_the_highest():
    banners = {RunCaptions(bench_at(NEVER, TWINS, seed=seed), 0).banner() for seed in range(8)}
    assert banners == {f"One of the equally high hills won: {letter}." for letter in "AB"}


def test_in_a_tie_no_hill_leads():
    seen = set()
    for seed in range(12):
        state = bench_at(NEVER, TWINS, (Genitor(4),), seed, budget=4)
        a, b = state.experiment.timeline.census.holders
        seen.add(a == b)
        is_tie = RunCaptions(state, 0).banner() == "A tie between hills A, B: each holds 2."
        assert is_tie == (a == b)
    assert seen == {True, False}


@pytest.mark.parametrize("algorithm", [Genitor(10, mutation_rate=0.5), RandomSearch()])
def test_after_a_move_the_best_is_not_the_best_ever(algorithm):
    state, captions = bench_at(4100, preset("moving"), (algorithm,), 1, budget=2400), []
    while not state.experiment.playback.ended:
        state.experiment.playback.step()
        settle(state)
        captions.append(RunCaptions(state, 0).caption())
    assert "last move" in captions[-1]
    assert [each for each in captions if " ever " in each] == []


def test_editing_says_that_it_stops_a_moving_summit():
    state = AppState(Scenario(preset("moving")))
    state.maps.toggle_editing()
    state.maps.edit(lambda edits: edits.add_pyramid((9, 9), False))
    assert not state.experiment.problem.states
    assert "no longer moves" in RunCaptions(state, 0).caption()


def test_a_baseline_that_finds_the_optimum_has_not_stopped_with_its_rival():
    problem = problem_named("deceptive", blocks=1)
    rivals = algorithm_for(problem), RandomSearch()
    assert "The optimum is found" in RunCaptions(bench_at(NEVER, problem, rivals, 1), 1).caption()
