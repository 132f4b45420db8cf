"""Which hill holds a run's bugs."""

from collections.abc import Sequence
from itertools import chain
from operator import attrgetter

import numpy as np

from landscape_ga.core import Array, Batch, Bug
from landscape_ga.engine.run import Run
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.objectives.objective import AnyProblem


def count_holders(run: Run, hills: Hills) -> list[int]:
    """How many bugs each hill has, for a run that keeps no census."""
    of_bug = hills.grid.ravel()[cells_of(run.search.bugs, run.problem)]
    return list(np.bincount(of_bug, minlength=len(hills.all)).tolist())


def leading_hill(holders: list[int], run: Run, hills: Hills) -> int:
    """The hill with the most bugs; in a tie, that of the best bug. A baseline has only that."""
    own = hills.all.index(hills.at(run.problem.place(run.final.genome)))
    if run.algorithm.baseline or holders[own] == max(holders):
        return own
    return holders.index(max(holders))


def cells_of(bugs: Sequence[Bug] | None, problem: AnyProblem) -> Array:
    if not (bugs and problem.has_map):
        return np.zeros(len(bugs or ()), int)
    if isinstance(bugs, Batch):
        values = bugs.values
    else:
        genomes = chain.from_iterable(map(attrgetter("genome"), bugs))
        values = np.fromiter(genomes, int if problem.whole else float, 2 * len(bugs))
    xs, ys = problem.places(values.reshape(-1, 2)).T
    return ys * problem.map.columns + xs
