"""BLX and SBX, against the distributions in their papers."""

from random import Random

import numpy as np
import pytest

from landscape_ga import Genitor, Landscape, Run, algorithm_for, problem_named
from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.operators.recombination import RECOMBINATION_RULES
from landscape_ga.core import Grid, Space
from tests.helpers import fits

WIDE = Space.of(2, -1e9, 1e9, whole=False)


def children(mother, father, space=WIDE, **settings):
    rules, random = Genitor(**settings), Random(1).random
    cross = rules.recombination_rule.function(rules, space)
    return np.array([cross(mother, father, random) for _ in range(12_000)])


@pytest.mark.parametrize("alpha", [0, 0.5, 1.5])
def test_blx_is_uniform_on_the_widened_rectangle(alpha):
    xs, ys = children((10, 50), (30, 10), recombination="blx", alpha=alpha).T
    ranges = [(10 - 20 * alpha, 30 + 20 * alpha), (10 - 40 * alpha, 50 + 40 * alpha)]
    counts, *_ = np.histogram2d(xs, ys, 6, ranges)
    assert counts.sum() == len(xs)
    assert fits(counts, np.ones(36))


def sbx_distribution(beta, eta):
    """The integral of Deb and Agrawal's density."""
    return np.where(beta <= 1, 0.5 * beta ** (eta + 1), 1 - 0.5 / beta ** (eta + 1))


@pytest.mark.parametrize("eta", [0, 2, 5])
def test_sbx_spreads_as_published_and_to_either_side_alike(eta):
    signed = (children((10, 50), (30, 10), recombination="sbx", eta=eta) - [20, 30]) / [10, 20]
    edges = np.array([1e-12, 0.6, 0.8, 0.9, 1, 1.1, 1.3, 1.7, 1e12])
    for spreads in abs(signed).T:
        counts = np.histogram(spreads, edges)[0]
        assert fits(counts, np.diff(sbx_distribution(edges, eta)))
        assert not fits(counts, np.diff(sbx_distribution(edges, eta + 0.5)))
    assert fits(np.bincount((signed > 0) @ [1, 2]), np.ones(4))


def test_the_bar_of_sbx_is_thickest_where_the_children_are():
    span = RECOMBINATION_RULES["sbx"].mixing.span(10, 30, eta=2)
    xs = children((10, 0), (30, 0), recombination="sbx")[:, 0]
    counts = np.histogram(xs, 10, (span.low, span.high))[0]
    assert counts.sum() / len(xs) == pytest.approx(0.98, abs=0.005)
    assert fits(counts, (span.density[1:] + span.density[:-1]).reshape(10, -1).sum(axis=1))


def test_a_draw_beyond_the_edge_lands_on_it():
    xs, ys = children((0, 259), (40, 299), Grid(400, 300), recombination="blx").T
    assert (xs.min(), xs.max(), ys.min(), ys.max(), xs.dtype) == (0, 60, 239, 299, int)
    assert fits([(xs == 0).sum(), (xs > 0).sum()], [20.5, 59.5])


@pytest.mark.parametrize("rule", ["blx", "sbx"])
def test_they_leave_the_rectangle_but_not_the_space(rule):
    sphere = problem_named("sphere", dimensions=3)
    for problem in Landscape.fractal(28), sphere:
        rules = algorithm_for(problem, "genitor", encoding="point", recombination=rule)
        run = Run(problem, rules, seed=1)
        births = [event for _ in range(600) if isinstance(event := run.step(), Born)]
        born = np.array([each.child.genome for each in births])
        parents = np.array([[bug.genome for bug in each.parents] for each in births])
        assert ((born < parents.min(axis=1)) | (born > parents.max(axis=1))).any(
            axis=1
        ).mean() > 0.5
        assert ((born >= problem.space.low) & (born <= problem.space.high)).all()


def test_older_settings_keep_their_places_as_arguments():
    assert Genitor(20, "rank", 2, 3, "point", "rectangle", "uniform", 0.5).mutation_rate == 0.5
