from math import sqrt

import numpy as np


def fits(counts, odds):
    """Pearson's chi-square test at the 0.1% level, by Wilson and Hilferty's approximation."""
    counts, odds = np.ravel(counts), np.ravel(odds)
    expected = counts.sum() * odds / odds.sum()
    assert expected.min() >= 5, "too few draws for this test"
    freedom = len(counts) - 1
    limit = freedom * (1 - 2 / (9 * freedom) + 3.09 * sqrt(2 / (9 * freedom))) ** 3
    return ((counts - expected) ** 2 / expected).sum() < limit


def settle(state):
    """Let time pass until nothing moves any more."""
    while state.moving:
        state.tick(0.25)


def in_use(*_):
    """Stands in for a call on a file that another program holds open, on Windows."""
    raise PermissionError(13, "Permission denied")
