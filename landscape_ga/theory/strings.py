"""All the bit strings of a problem, where there are few enough to list, and their basins."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import Array, Coding, Problem
from landscape_ga.problems.regions import chain_ends

LONGEST = 18  # bits


class Listing(NamedTuple):
    """A row for each string, in the order of the numbers that they spell."""

    values: Array
    fitness: Array


def can_list(bits: Coding | None) -> bool:
    return isinstance(bits, Bits) and bits.length <= LONGEST


@lru_cache(maxsize=2)
def listing(problem: Problem, bits: Bits) -> Listing:
    table = bits.table()
    values = np.stack(np.meshgrid(*table.T, indexing="ij"), axis=-1).reshape(-1, table.shape[1])
    return Listing(values, problem.fitness_of(values))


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
