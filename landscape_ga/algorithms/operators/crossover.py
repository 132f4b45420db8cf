"""Which genes a child has from its second parent: as an array for many, an int for one."""

from collections.abc import Callable
from math import floor, isqrt
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from landscape_ga.core import Array, Batch, Coding, Random
from landscape_ga.core.bugs import genes_in
from landscape_ga.core.turns import Crossed, Selected


def one_point(pairs: int, length: int, random: RandomState) -> Array:
    """All after a cut between two genes."""
    return _tails(random.randint(1, length, pairs), length)


def two_point(pairs: int, length: int, random: RandomState) -> Array:
    """All between two different cuts."""
    cuts, others = random.randint(1, length, pairs), random.randint(1, length - 1, pairs)
    return _tails(cuts, length) ^ _tails(others + (others >= cuts), length)


def uniform(pairs: int, length: int, random: RandomState) -> Array:
    return random.randint(2, size=(pairs, length), dtype=bool)


def _tails(cuts: Array, length: int) -> Array:
    return np.arange(length, dtype=np.int32) >= cuts.astype(np.int32)[:, None]


def one_point_mask(length: int, random: Random) -> int:
    return (2 << floor(random() * (length - 1))) - 1


def two_point_mask(length: int, random: Random) -> int:
    cut, other = floor(random() * (length - 1)), floor(random() * (length - 2))
    return ((2 << cut) - 1) ^ ((2 << (other + (other >= cut))) - 1)


def uniform_mask(length: int, random: Random) -> int:
    words = (floor(random() * 2**32) << start for start in range(0, length, 32))
    return sum(words) % (1 << length)


def horizontal(i: Array, j: Array, side: int, draws: Array) -> Array:
    """These four are for a square board, with rows i and columns j. Each has three draws."""
    return i >= 1 + np.floor(draws[0] * (side - 1))


def vertical(i: Array, j: Array, side: int, draws: Array) -> Array:
    return horizontal(j, i, side, draws)


def lower_triangular(i: Array, j: Array, side: int, draws: Array) -> Array:
    return i - j >= 2 - side + np.floor(draws[0] * (2 * side - 2))


def square(i: Array, j: Array, side: int, draws: Array) -> Array:
    size = 1 + np.floor(draws[0] * (side - 1))
    top, left = np.floor(draws[1:] * (side - size + 1))
    return (top <= i) & (i < top + size) & (left <= j) & (j < left + size)


class Region(NamedTuple):
    """Of a board, as masks."""

    holds: Callable[[Array, Array, int, Array], Array]

    def masks(self, pairs: int, length: int, random: RandomState) -> Array:
        return self._cells(length, random.random_sample((3, pairs, 1)))

    def mask(self, length: int, random: Random) -> int:
        return int(str(genes_in(self._cells(length, np.array([random() for _ in range(3)])))), 2)

    def _cells(self, length: int, draws: Array) -> Array:
        side = isqrt(length)
        return self.holds(*np.divmod(np.arange(length), side), side, draws)


class Crossover(NamedTuple):
    masks: Callable[[int, int, RandomState], Array]
    mask: Callable[[int, Random], int]
    help: str


MATRIX_CROSSOVERS = {
    name: Crossover(Region(holds).masks, Region(holds).mask, text)
    for name, holds, text in [
        ("horizontal", horizontal, "The boards swap all rows below a cut."),
        ("vertical", vertical, "The boards swap all columns right of a cut."),
        ("lower-triangular", lower_triangular, "The boards swap all cells below a diagonal."),
        ("square", square, "The boards swap a square of any size, anywhere."),
    ]
}
CROSSOVERS = {
    "one-point": Crossover(one_point, one_point_mask, "The parents swap all after one cut."),
    "two-point": Crossover(two_point, two_point_mask, "They swap all between two cuts."),
    "uniform": Crossover(uniform, uniform_mask, "They swap each gene with even chances."),
    **MATRIX_CROSSOVERS,
}


def cross(
    parents: Batch,
    crossover: str,
    rate: float,
    coding: Coding,
    random: RandomState,
    selected: Selected | None = None,
) -> Crossed:
    """Neighbouring rows pair up, and have two children. An odd one out is only copied."""
    count, genes = len(parents), parents.genes
    pairs, mates = (count + 1) // 2, np.minimum(np.arange(count) ^ 1, count - 1)
    masks = CROSSOVERS[crossover].masks(pairs, coding.length // coding.unit, random)
    masks = masks.repeat(coding.unit, axis=1) if coding.unit > 1 else masks
    masks[random.random_sample(pairs) >= rate] = masks[count // 2 :] = False
    masks = masks.repeat(2, axis=0)[:count]
    children = genes.take(mates, axis=0)
    if genes.dtype == bool:
        children = genes ^ ((genes ^ children) & masks)  # the same as below, but far quicker
    else:
        np.copyto(children, genes, where=~masks)
    return Crossed(
        selected=selected, parents=parents, mates=mates, masks=masks, genes=children, mid_cycle=True
    )
