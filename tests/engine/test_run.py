import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from landscape_ga import Born, Genitor, InputError, Landscape, Removed, Run

maps = arrays(int, array_shapes(min_dims=2, max_dims=2, max_side=9), elements=st.integers(0, 9))
seeds = st.integers(0, 2**32 - 1)


@pytest.mark.parametrize(
    ("map_seed", "size", "seed", "evaluations", "final", "best"),
    [
        (7, 100, 1, 1826, (356, 1826, (188, 46)), (358, 348, (187, 42))),
        (28, 100, 3, 1342, (205, 1342, (146, 166)), (249, 9, (253, 260))),
        (0, 2, 0, 16, (141, 16, (240, 169)), (207, 2, (168, 77))),
        (4294967295, 1000, 4294967295, 24543, (223, 24543, (240, 41)), (226, 3943, (226, 21))),
    ],
)
def test_a_seed_means_the_same_run_for_ever(map_seed, size, seed, evaluations, final, best):
    run = Run(Landscape.fractal(map_seed), Genitor(size), seed).finish()
    assert (run.evaluations, run.final, run.best) == (evaluations, final, best)


@given(maps, st.integers(2, 12), seeds)
def test_every_cycle_follows_the_rules(heights, size, seed):
    run = Run(Landscape(heights), Genitor(size), seed, budget=200)
    everyone = run.bugs
    while not run.stopped:
        before = run.bugs
        assert before == sorted(before, key=lambda bug: (bug.fitness, bug.id))
        assert len(before) == size
        assert before[0].fitness < before[-1].fitness

        birth = run.step()
        child, (mother, father) = birth.child, birth.parents
        assert isinstance(birth, Born)
        assert not run.stopped
        assert [before[rank - 1] for rank in birth.ranks] == [mother, father]
        assert mother != father
        assert child.id == run.evaluations == len(everyone) + 1
        assert child.fitness == heights[child.genome[::-1]]
        for gene, *ends in zip(child.genome, mother.genome, father.genome, strict=True):
            assert min(ends) <= gene <= max(ends)
        everyone.append(child)

        candidates = run.bugs
        assert set(candidates) == {*before, child}
        removal = run.step()
        assert isinstance(removal, Removed)
        assert candidates.pop(removal.rank - 1) == removal.bug
        assert run.bugs == candidates

    assert run.best.fitness == max(bug.fitness for bug in everyone)
    assert run.stopped == ("level" if run.bugs[0].fitness == run.final.fitness else "budget")
    assert run.stopped == "level" or run.evaluations == 200
    assert run.step() is None


@given(seeds, st.integers(0, 300))
def test_a_snapshot_continues_like_the_original(land, seed, steps):
    run = Run(land, Genitor(10), seed)
    for _ in range(steps):
        run.step()
    snapshot, future = run.snapshot(), list(iter(run.step, None))
    run.restore(*snapshot)
    assert list(iter(run.step, None)) == future


@pytest.mark.parametrize("height", [0, 5])
def test_a_flat_map_ends_before_the_first_birth(height):
    run = Run(Landscape(np.full((30, 40), height)), Genitor(), seed=1)
    assert (run.stopped, run.step(), run.evaluations) == ("level", None, 100)


def test_the_budget_stops_a_run_after_a_selection(land):
    run = Run(land, Genitor(), seed=3, budget=150).finish()
    assert (run.stopped, run.evaluations, len(run.bugs)) == ("budget", 150, 100)


@pytest.mark.parametrize(("size", "budget"), [(100, 120_000), (2000, 200_000)])
def test_the_default_budget(land, size, budget):
    assert Run(land, Genitor(size)).budget == budget


@pytest.mark.parametrize("size", [1, 0, -5, 100_001, 2.5, "100", None, True])
def test_a_bad_population_is_refused(size):
    with pytest.raises(InputError, match=r"population must be .* 2 to 100,000"):
        Genitor(size)


@pytest.mark.parametrize("bad", [{"seed": -1}, {"seed": 1.5}, {"seed": 2**32}, {"budget": 99}])
def test_a_bad_seed_or_budget_is_refused(land, bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        Run(land, Genitor(), **bad)


def test_the_api_and_the_command_line_load_no_qt():
    code = "import sys, landscape_ga.cli as c; c.main(['run']); sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
