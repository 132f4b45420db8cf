"""Which genes a child has from its second parent: as an array for many, an int for one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import floor, isqrt
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import RandomState

from landscape_ga.algorithms.beats.generation import CROSSOVER, generation_beats
from landscape_ga.algorithms.operators.selection import Selected
from landscape_ga.core import (
    Array,
    Batch,
    Bug,
    Coding,
    Random,
    bits_of,
    fill,
    genes_in,
    tr,
    tr_noop,
)
from landscape_ga.core.events import Beat, Context, Lineage, Mark, Painter, Turn


def one_point(pairs: int, length: int, random: RandomState) -> Array:
    """All after a cut between two genes."""
    return _tails(length)[_cuts(pairs, length, random)]


def two_point(pairs: int, length: int, random: RandomState) -> Array:
    """All between two different cuts."""
    cuts, others = _cuts(pairs, length, random), _cuts(pairs, length - 1, random)
    return _tails(length)[cuts] ^ _tails(length)[others + (others >= cuts)]


def uniform(pairs: int, length: int, random: RandomState) -> Array:
    return random.randint(2, size=(pairs, length), dtype=bool)


def _cuts(pairs: int, length: int, random: RandomState) -> Array:
    """The same numbers either way, but asking for an array of one takes twice as long."""
    return random.randint(1, length, pairs) if pairs != 1 else np.array([random.randint(1, length)])


@cache
def _tails(length: int) -> Array:
    """A row for each cut. They are windows on one array, and so take hardly any memory."""
    return sliding_window_view(np.arange(2 * length) >= length, length)[::-1]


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


@dataclass(kw_only=True, eq=False)
class Crossed(Turn):
    """The copies paired up, and swapped some of their genes. The children are not measured yet."""

    selected: Selected | None
    parents: Batch  # a row for each child
    mates: Array  # the row of its other parent
    masks: Array  # which genes it has from that one
    genes: Array
    label, charts, has_beats = tr_noop("Step: Crossover"), ("strings",), True

    @property
    def couples(self) -> Array:
        """The ids of each child's parents."""
        return np.column_stack([self.parents.ids, self.parents.ids[self.mates]])

    def caption(self, context: Context) -> str:
        text = tr("Crossover: the copies pair up, and {crossed} of {pairs} pairs swap genes.")
        if context.wording.has_map:
            text += " " + tr("Yellow rings show where their children would stand.")
        masks = [each.masks for each in context.parts]
        crossed = sum(int(each.any(axis=1).sum()) // 2 for each in masks)
        return fill(text, crossed=crossed, pairs=sum(len(each) // 2 for each in masks))

    def draw(self, painter: Painter) -> None:
        if self.selected:
            self.selected.cross_out(painter)
        some = sample_of(self.genes)
        parents, children = self.parents.values[some], painter.decoded(self.genes[some])
        changed = (children != parents).any(axis=1)
        painter.lines(parents[changed], children[changed], Mark.PICKED)
        painter.marks(children[changed], Mark.UNBORN, 1.3 * painter.grown)
        painter.lineage()

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        return generation_beats(context, chosen, CROSSOVER)

    def lineage(self, chosen: Bug | None, children: Batch | None = None) -> Lineage | None:
        """With the `children`, once they are measured."""
        if (row := self.row_to_show(chosen, children)) is None:
            return None
        mother, father = bits_of(self.parents.genes[[row, self.mates[row]]])
        crossed = bits_of(self.genes[row])
        child = bits_of(children.genes[row]) if children else crossed
        number = int(children.ids[row]) if children else None
        return Lineage(mother, father, self.masks[row], crossed, child, number)

    def row_to_show(self, chosen: Bug | None, children: Batch | None) -> int | None:
        """That of the chosen child, or of a child of the chosen parent."""
        if not chosen:
            return self.example(children)
        own = np.flatnonzero(children.ids == chosen.id) if children else np.array([])
        rows = own if len(own) else np.flatnonzero(self.parents.ids == chosen.id)
        return int(rows[0]) if len(rows) else None

    def example(self, children: Batch | None) -> int:
        """The first row that differs from both its parents, with a flipped bit if any has."""
        parents, genes = bits_of(self.parents.genes[:200]), bits_of(self.genes[:200])
        new = (genes != parents).any(axis=1) & (genes != parents[self.mates[:200]]).any(axis=1)
        flipped = (bits_of(children.genes[:200]) != genes).any(axis=1) if children else 0
        return int((2 * new + flipped).argmax())


def sample_of(rows: Array) -> slice:
    """Evenly spaced ones, where there are too many to draw."""
    return slice(0, None, -(-len(rows) // 15_000))


def masks_for(pairs: int, crossover: str, coding: Coding, random: RandomState) -> Array:
    """A row for each pair. A unit of several bits is never cut."""
    masks = CROSSOVERS[crossover].masks(pairs, coding.length // coding.unit, random)
    return masks.repeat(coding.unit, axis=1) if coding.unit > 1 else masks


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
    masks = masks_for(pairs, crossover, coding, random)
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
