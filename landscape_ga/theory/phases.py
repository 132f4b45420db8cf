"""The turn of a search: the generation at which the variance of its values is least."""

import numpy as np

from landscape_ga.core import Array

REACH = 10  # generations on either side, for a moving average


def around(series: Array, generation: int) -> Array:
    """The mean near one generation, which runs along the last axis."""
    return series[..., max(generation - REACH, 0) : generation + REACH + 1].mean(axis=-1)


def smoothed(series: Array) -> Array:
    window = np.ones(2 * REACH + 1)
    return np.convolve(series, window, "same") / np.convolve(np.ones(len(series)), window, "same")


def turn_of(variances: Array) -> int:
    return int(smoothed(variances).argmin())


def lowest_of(runs: Array) -> Array:
    """Each run's variance at the turn of the other runs.

    At a turn that it helped to pick, even a run of pure noise would seem to have fallen.
    """
    others = runs.sum(axis=0) - runs
    return np.array([around(run, turn_of(rest)) for run, rest in zip(runs, others, strict=True)])
