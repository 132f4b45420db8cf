"""Which hill holds a run's bugs."""

import numpy as np

from landscape_ga.engine.run import Run
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.hills import Hills


def count_holders(run: Run) -> list[int]:
    """How many bugs each hill has, for a run that keeps no census."""
    display = display_of(run.problem)
    hills = display.hills
    of_bug = hills.grid.ravel()[display.cells(run.search.bugs)]
    return list(np.bincount(of_bug, minlength=len(hills.all)).tolist())


def leading_hill(holders: list[int], run: Run, hills: Hills) -> int:
    """The hill with the most bugs; in a tie, that of the best bug. A baseline has only that."""
    own = hills.all.index(hills.at(display_of(run.problem).place(run.final.genome)))
    if run.algorithm.baseline or holders[own] == max(holders):
        return own
    return holders.index(max(holders))
