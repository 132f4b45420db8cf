"""Where steepest ascent over single flips leads, from every string."""

import numpy as np

from landscape_ga.core import Array
from landscape_ga.problems.regions import chain_ends


def moves(fitness: Array) -> Array:
    """For each string, its best neighbour if that is better, or else itself."""
    strings = np.arange(len(fitness), dtype=np.int32)
    best, flips = fitness.copy(), np.zeros(len(fitness), np.int32)
    for bit in reversed(range(len(fitness).bit_length() - 1)):  # a tie goes to the first bit
        neighbours = fitness.reshape(-1, 2, 1 << bit)[:, ::-1].ravel()
        np.putmask(flips, neighbours > best, 1 << bit)
        np.maximum(best, neighbours, out=best)
    return strings ^ flips


def tops(fitness: Array) -> Array:
    """For each string, the one on which its climb ends."""
    return chain_ends(moves(fitness))
