"""Which hill holds a run's bugs, and which camp."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.engine.catalogue import DEFAULT_ALGORITHM
from landscape_ga.engine.run import Run
from landscape_ga.problems.camps import Side, is_decided, outcome_of
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.hills import Hills
from landscape_ga.settings import departures

WINNERS = (*ascii_uppercase, "both")  # by the number that `winner_of` gives
BOTH = WINNERS.index("both")


def count_holders(run: Run) -> list[int]:
    """How many bugs each hill has, for a run that keeps no census."""
    display = display_of(run.problem)
    hills = display.hills
    of_bug = hills.grid.ravel()[display.cells(run.search.bugs)]
    return list(np.bincount(of_bug, minlength=len(hills.all)).tolist())


def count_camps(run: Run) -> list[int]:
    """The bugs in camp A, in camp B and in neither, for a run that keeps no census."""
    display, bugs = display_of(run.problem), run.search.bugs
    return display.camps.sizes(display.cells(bugs)) if display.camps else [0, 0, len(bugs)]


def has_been_won(algorithm: Algorithm, camps: Sequence[int]) -> bool:
    """Before the run's end. Under other rules than the applet's, an empty camp may fill again."""
    is_genitor = algorithm.name == DEFAULT_ALGORITHM.name
    return is_decided(camps) and is_genitor and departures(algorithm).keys() <= {"population"}


def winner_of(run: Run, hills: Hills, holders: list[int], camps: list[int]) -> int:
    """BOTH, or the hill with the most bugs; in a tie, the best bug's. A baseline has only that."""
    if run.search.has_population and outcome_of(camps) is Side.BOTH:
        return BOTH
    own = hills.all.index(hills.at(display_of(run.problem).place(run.final.genome)))
    if not run.search.has_population or holders[own] == max(holders):
        return own
    return holders.index(max(holders))
