"""A run survives pickle and deepcopy, and the copy goes on exactly like the original."""

import copy
import pickle

import pytest

from landscape_ga import Function, Genitor, Run, algorithm_for, preset, problem_named
from landscape_ga.engine import ALGORITHMS, choices

PROBLEMS = {
    "moving": lambda: preset("moving"),
    "sphere": lambda: problem_named("sphere", dimensions=2),
    "lambda": lambda: Function(lambda v: abs(v).sum(), [(-1, 2)] * 3),
}
COPIERS = {"pickle": lambda run: pickle.loads(pickle.dumps(run)), "deepcopy": copy.deepcopy}


def outcome(run):
    run.finish()
    return run.bugs, run.best, run.records, run.steps, run.stopped, run.algorithm


@pytest.mark.parametrize("how", COPIERS)
@pytest.mark.parametrize(
    ("where", "name"),
    [(at, name) for at in PROBLEMS for name in choices(PROBLEMS[at](), "algorithm", ALGORITHMS)],
)
def test_the_copy_goes_on_like_the_original(name, where, how):
    problem = PROBLEMS[where]()
    run = Run(problem, algorithm_for(problem, name), seed=1, budget=2200)
    copies = []
    for _ in range(4):  # also in the middle of a birth or a generation
        copies.append(COPIERS[how](run))
        run.step()
    first = outcome(copies[0])
    assert [outcome(each) for each in (run, *copies[1:])] == [first] * 4


@pytest.mark.parametrize("how", COPIERS)
def test_a_change_of_the_copy_leaves_the_original_alone(land, how):
    run = Run(land, Genitor(), seed=3)
    other = COPIERS[how](run)
    other.change(Genitor(removal="worst"))
    assert outcome(other) == outcome(Run(land, Genitor(removal="worst"), seed=3))
    assert run.finish().evaluations == 1342
