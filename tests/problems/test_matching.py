"""The match error against its definition, and incremental against full evaluation."""

from math import exp, inf, log

import numpy as np
import pytest
from numpy.random import RandomState

from landscape_ga import Run, algorithm_for, problem_named
from landscape_ga.problems.objectives.match_error import MatchError
from landscape_ga.problems.objectives.scenes import POLYLINES, model_named, turned


def by_definition(model, data, match):
    """One pair at a time, with numpy's own solvers, and the omission by sampling."""
    pairs, total = np.argwhere(match.reshape(len(model), -1)), np.zeros((5, 5))
    lengths = np.linalg.norm(model[:, 1] - model[:, 0], axis=1)
    if len(set(pairs[:, 0])) < 2:
        return inf
    for segment, piece in pairs:
        n = turned(model[segment, 1] - model[segment, 0], 0, 1) / lengths[segment]
        g, h = (
            np.array([n @ y, n[0] * y[1] - n[1] * y[0], *-n, -n @ model[segment, 0]])
            for y in data[piece]
        )
        (cx, cy), (mx, my) = data[piece].mean(axis=0), model[segment].mean(axis=0)
        a, b = [cx, cy, -1, 0, -mx], [cy, -cx, 0, -1, -my]
        squares = (np.outer(g, g) + np.outer(h, h) + (np.outer(g, h) + np.outer(h, g)) / 2) / 3
        total += np.linalg.norm(np.diff(data[piece], axis=0)) * (
            squares + 1e-4 * (np.outer(a, a) + np.outer(b, b))
        )
    rest = np.linalg.solve(total[2:, 2:], total[2:, :2])
    misfits, turns = np.linalg.eigh(total[:2, :2] - total[:2, 2:] @ rest)
    z = np.r_[turns[:, 0], -rest @ turns[:, 0]]
    cos, sin, tx, ty, s = z * np.sign(z[4])
    if s <= 1e-6:
        return inf
    posed, alpha = turned(s * model + [tx, ty], cos, sin), 2 * log(5 / 3)
    samples, covered = (np.arange(4000) + 0.5) / 4000, np.zeros((len(model), 4000), bool)
    for segment, piece in pairs:
        along = posed[segment, 1] - posed[segment, 0]
        low, high = sorted((data[piece] - posed[segment, 0]) @ along / (along @ along))
        covered[segment] |= (low < samples) & (samples < high)
    omission = np.average(
        (np.exp(alpha * (1 - covered.mean(axis=1))) - 1) / (exp(alpha) - 1), weights=lengths
    )
    return max(misfits[0], 0) / (s * lengths.sum()) / 4 + omission + max(0, max(s, 1 / s) - 2)


@pytest.mark.parametrize("name", POLYLINES)
def test_the_error_is_as_defined(name):
    problem = problem_named("matching", model=name, clutter=4)
    error, matches = (
        problem.error,
        RandomState(1).random_sample((40, problem.space.variables)) < problem.space.density,
    )
    matches[0] = False
    expected = [by_definition(error.model, error.data, each) for each in matches]
    assert error.of(matches) == pytest.approx(expected, rel=1e-5, abs=1e-3)


@pytest.mark.parametrize(("name", "segments"), list(zip(POLYLINES, [3, 4, 9, 12], strict=True)))
def test_a_perfect_copy_has_no_error(name, segments):
    model = model_named(name)
    data = turned(1.2 * model + [30, -20], np.cos(2), np.sin(2))
    error, match = MatchError(model, data), np.eye(segments, dtype=bool).ravel()
    assert error.of(match[None])[0] < 1e-9
    assert error.posed_model(match) == pytest.approx(data, abs=1e-6)


@pytest.mark.parametrize("name", POLYLINES)
def test_incremental_evaluation_equals_full_to_the_bit(name):
    problem = problem_named("matching", model=name, instances=2)
    for density in 0, 0.01, problem.space.density, 0.5:
        match = RandomState(2).random_sample(problem.space.variables) < density
        neighbours = match ^ np.eye(len(match), dtype=bool)
        assert problem.error.around(match).tolist() == problem.error.of(neighbours).tolist()


def test_both_evaluations_give_one_run_and_are_counted_apart():
    problems = [
        problem_named("matching", model="rectangle", evaluation=each)
        for each in ("incremental", "full")
    ]
    quick, slow = (Run(each, algorithm_for(each), seed=1).finish() for each in problems)
    assert quick.saved_population() == slow.saved_population()
    assert slow.incremental == 0 < quick.evaluations - quick.incremental < 200
    assert quick.found_at
