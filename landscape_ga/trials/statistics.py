"""The few formulas that trials are judged by."""

from math import ceil, erfc, inf, isinf, log, sqrt
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array

Z_95 = 1.96
Z_THREE_QUESTIONS = 2.394  # asked three times, chance still passes it only once in twenty
MOST_COUNTED = 16  # differences; for more, a normal curve is close enough
FEWEST_DIFFERENCES = 7  # fewer could all lean one way by chance


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


def share(count: int, total: int) -> Estimate:
    """`count` over `total`, with Wilson's interval, which stays honest near 0% and 100%."""
    middle = (count + Z_95**2 / 2) / (total + Z_95**2)
    reach = Z_95 * sqrt(count * (total - count) / total + Z_95**2 / 4) / (total + Z_95**2)
    low = middle - reach if count else 0
    high = middle + reach if count < total else 1
    return Estimate(count / total, low, high)


def mean(values: Array, lowest: float = -inf, highest: float = inf) -> Estimate:
    """The mean, with Student's interval, which is kept between `lowest` and `highest`."""
    centre, count = float(values.mean()), len(values)
    if isinf(centre):
        return Estimate(centre, centre, centre)
    with np.errstate(over="ignore"):
        reach = _student(count - 1) * float(values.std(ddof=1)) / sqrt(count) if count > 1 else inf
    return Estimate(centre, max(centre - reach, lowest), min(centre + reach, highest))


def _student(freedom: int) -> float:
    """The 97.5% point of the t distribution, within 1%."""
    return {1: 12.71, 2: 4.30}.get(freedom) or Z_95 + 2.372 / freedom + 3.6 / freedom**2


def trials_for_95(success_rate: float) -> int | None:
    """Whitley's measure: so many runs contain a success with a chance of 95%."""
    if success_rate == 0:
        return None
    return 1 if success_rate >= 0.95 else ceil(log(0.05) / log(1 - success_rate))


def lean(differences: Array) -> int:
    """+1 or -1 if paired differences lean that way beyond chance, else 0.

    If two configurations were alike, each difference might as well have the other sign. Their
    sum would then have a variance equal to the sum of their squares. For successes this is
    McNemar's test.
    """
    total, squares = float(differences.sum()), float((differences**2).sum())
    enough = np.count_nonzero(differences) >= FEWEST_DIFFERENCES
    return int(np.sign(total)) if enough and abs(total) > Z_THREE_QUESTIONS * sqrt(squares) else 0


def p_value(differences: Array) -> float:
    """The chance of so large a sum, either way, if each difference's sign were tossed for."""
    differences = differences[differences != 0]
    total = abs(float(differences.sum()))
    if len(differences) > MOST_COUNTED:
        if np.ptp(np.abs(differences)) == 0:  # the sum moves in steps, and this is half of one
            total = max(total - abs(differences[0]), 0)
        return erfc(total / sqrt(2 * float((differences**2).sum())))
    sums = np.zeros(1)
    for each in differences:
        sums = np.concatenate([sums + each, sums - each])
    return float((np.abs(sums) >= total * (1 - 1e-9)).mean())


def signed_ranks(differences: Array) -> Array:
    """In place of the differences, they make the tests above Wilcoxon's."""
    differences = differences[differences != 0]
    _, level, counts = np.unique(np.abs(differences), return_inverse=True, return_counts=True)
    return np.sign(differences) * (counts.cumsum() - (counts - 1) / 2)[level]
