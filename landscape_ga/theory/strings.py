"""All the bit strings of a problem, where there are few enough to list."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import Array, Coding

LONGEST = 18  # bits


class Listing(NamedTuple):
    """A row for each string, in the order of the numbers that they spell."""

    values: Array
    fitness: Array


def can_list(bits: Coding | None) -> bool:
    return isinstance(bits, Bits) and bits.length <= LONGEST


def listing(problem: Any, bits: Bits) -> Listing:
    return _listing(problem, bits.gray)


@lru_cache(maxsize=2)
def _listing(problem: Any, gray: bool) -> Listing:
    table = Bits(problem, "gray" if gray else "binary").table()
    values = np.stack(np.meshgrid(*table.T, indexing="ij"), axis=-1).reshape(-1, table.shape[1])
    return Listing(values, problem.fitness_of(values))
