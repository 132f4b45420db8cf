"""One bug, and many bugs as arrays."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, cast, overload

import numpy as np
from numpy.typing import NDArray

from landscape_ga.core.ordering import order_of

Array = NDArray[Any]
Genome = Any  # (x, y) on a map; only the problem and the recombination rules look inside
Genes = str | tuple[float, ...]  # bits, or real numbers
FEW = 300  # bugs, of which it is quicker to sort all than to pick some
_DIGITS = bytes.maketrans(bytes([0, 1]), b"01")


class Bug(NamedTuple):
    """Bugs sort by fitness, then by id: of two equally fit bugs the younger ranks higher."""

    fitness: float
    id: int  # the number of the evaluation that measured it, from 1
    genome: Genome


class Coded(tuple[Any, ...]):
    """A genome that was decoded from genes. It serves as the plain (x, y), but remembers them."""

    genes: Genes
    island: int = 0
    descent: tuple[str, str, int, str] | None = None  # parents' bits, the mask, and the cross

    @classmethod
    def of(cls, values: Iterable[Any], genes: Genes, island: int = 0) -> Coded:
        coded = cls(values)
        coded.genes = genes
        if island:
            coded.island = island
        return coded


def genes_in(row: Array) -> Genes:
    if row.dtype == bool:
        return row.tobytes().translate(_DIGITS).decode()
    return tuple(row.tolist())


def table_of(genes: Sequence[Genes]) -> Array:
    """The reverse of `genes_in`, with a row each."""
    if isinstance(genes[0], str):
        digits = "".join(cast(Sequence[str], genes)).encode()
        return np.frombuffer(digits, np.uint8).reshape(len(genes), -1) == ord("1")
    return np.array(genes, float)


@dataclass(frozen=True, eq=False)
class Batch(Sequence[Bug]):
    """A row for each bug. It never changes, and makes a `Bug` only when asked for one."""

    genes: Array
    values: Array  # the decoded variables: x and y on a map
    fitness: Array
    ids: Array
    islands: Array

    @classmethod
    def of(cls, bugs: Sequence[Bug]) -> Batch:
        if isinstance(bugs, Batch):
            return bugs
        fitness, ids, genomes = (list(map(itemgetter(field), bugs)) for field in range(3))
        values = genomes_of(bugs)
        genes, islands = np.zeros((len(ids), 0)), np.zeros(len(ids), int)
        if isinstance(genomes[0], Coded):
            genes = table_of(list(map(attrgetter("genes"), genomes)))
            islands = np.fromiter(map(attrgetter("island"), genomes), int)
        return cls(genes, values, np.array(fitness), np.array(ids), islands)

    @classmethod
    def joined(cls, batches: Sequence[Batch]) -> Batch:
        return cls(*map(np.concatenate, zip(*(each.columns for each in batches), strict=True)))

    @property
    def columns(self) -> tuple[Array, ...]:
        return self.genes, self.values, self.fitness, self.ids, self.islands

    def __len__(self) -> int:
        return len(self.ids)

    @overload
    def __getitem__(self, rows: int) -> Bug: ...

    @overload
    def __getitem__(self, rows: slice | Array) -> Batch: ...

    def __getitem__(self, rows: int | slice | Array) -> Bug | Batch:
        if isinstance(rows, np.ndarray) and rows.dtype != bool:  # up to ten times as fast
            return Batch(*[column.take(rows, axis=0) for column in self.columns])
        if isinstance(rows, slice | np.ndarray):
            return Batch(*[column[rows] for column in self.columns])
        genome = tuple(self.values[rows].tolist())
        if self.genes.size:
            genome = Coded.of(genome, genes_in(self.genes[rows]), self.islands.item(rows))
        return Bug(self.fitness.item(rows), self.ids.item(rows), genome)

    def __iter__(self) -> Iterator[Bug]:
        for start in range(0, len(self), 500):  # so that the first comes at once
            genes, *others = self[start : start + 500].columns
            values, fitness, ids, islands = (column.tolist() for column in others)
            genomes = map(Coded.of, values, map(genes_in, genes), islands, strict=True)
            yield from map(
                Bug, fitness, ids, genomes if genes.size else map(tuple, values), strict=True
            )

    def __eq__(self, other: object) -> bool:
        """As lists of bugs compare."""
        if isinstance(other, Batch):
            names = "fitness", "ids", "values"
            return all(np.array_equal(getattr(self, name), getattr(other, name)) for name in names)
        return isinstance(other, Sequence) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, self.columns  # without what is cached

    @cached_property
    def order(self) -> Array:
        """Its rows, lowest bug first."""
        return order_of(self.fitness, self.ids)

    @cached_property
    def ranked(self) -> Batch:
        return Ranked(self)

    @cached_property
    def unranked(self) -> Batch:
        """The same bugs, where their order does not matter."""
        return Batch(*self.columns)

    def copy(self) -> Batch:
        return Batch(*map(np.copy, self.columns))

    def best(self, count: int) -> Batch:
        """Lowest first."""
        if len(self) < FEW or not 0 < count < len(self):
            return self[self.order[max(len(self) - count, 0) :]]
        limit = np.partition(self.fitness, -count)[-count]
        return self[self._in_order(self.fitness >= limit)[-count:]]

    def lowest_rows(self, count: int) -> Array:
        """As `order[:count]`, for a count from 1."""
        if len(self) < FEW:
            return self.order[:count]
        limit = np.partition(self.fitness, count - 1)[count - 1]
        return self._in_order(self.fitness <= limit)[:count]

    def _in_order(self, wanted: Array) -> Array:
        (rows,) = wanted.nonzero()
        return rows[order_of(self.fitness[rows], self.ids[rows])]

    def with_rows(self, rows: Array, others: Batch) -> Batch:
        """They stay on the island of the bugs that they replace."""
        columns = [column.copy() for column in self.columns[:-1]]
        for column, new in zip(columns, others.columns, strict=False):
            column[rows] = new
        return Batch(*[*columns, self.islands])

    def on_island(self, island: int) -> Batch:
        return Batch(*[*self.columns[:-1], np.full(len(self), island)])


class Ranked(Batch):
    """A batch, lowest bug first. A frame asks for little of it, so only that is put in order."""

    def __init__(self, bugs: Batch) -> None:
        vars(self)["unranked"] = bugs.unranked  # not `bugs`, which would make a cycle

    def __getattr__(self, name: str) -> Array:
        if name not in Batch.__dataclass_fields__:
            raise AttributeError(name)
        vars(self)[name] = column = getattr(self.unranked, name).take(self.unranked.order, axis=0)
        return column

    def __len__(self) -> int:
        return len(self.unranked)

    def __getitem__(self, rows: Any) -> Any:
        bugs = self.unranked
        return self._highest if type(rows) is int and rows == -1 else bugs[bugs.order[rows]]

    def __reduce__(self) -> tuple[Any, ...]:
        return Ranked, (self.unranked,)

    @cached_property
    def _highest(self) -> Bug:
        bugs = self.unranked
        rows = np.flatnonzero(bugs.fitness == bugs.fitness.max())[::-1]
        return bugs[int(rows[bugs.ids[rows].argmax()])]


def fitness_of(bugs: Sequence[Bug]) -> Array:
    return bugs.fitness if isinstance(bugs, Batch) else _column(bugs, _fitnesses)


def ids_of(bugs: Sequence[Bug]) -> Array:
    return bugs.ids if isinstance(bugs, Batch) else _column(bugs, _ids)


def genomes_of(bugs: Sequence[Bug]) -> Array:
    """A row of values for each, of at least one bug."""
    return bugs.values if isinstance(bugs, Batch) else _column(bugs, _genomes)


def _column(bugs: Any, read: Callable[[Sequence[Bug]], Array]) -> Array:
    return bugs.column(read) if hasattr(bugs, "column") else read(bugs)  # see `BlockedList`


def _fitnesses(bugs: Sequence[Bug]) -> Array:
    return np.fromiter(map(itemgetter(0), bugs), float, len(bugs))


def _ids(bugs: Sequence[Bug]) -> Array:
    return np.fromiter(map(itemgetter(1), bugs), int, len(bugs))


def _genomes(bugs: Sequence[Bug]) -> Array:
    kind = float if isinstance(bugs[0][2][0], float) else int
    return np.fromiter(chain.from_iterable(map(itemgetter(2), bugs)), kind).reshape(len(bugs), -1)


def bits_of(genes: Array) -> Array:
    """GARB's genes are strengths from 0 to 1, which read as a 1 above a half."""
    return genes if genes.dtype == bool else genes > 0.5


def ones_in(genes: Array) -> Array:
    """How many bugs have a 1 in each column."""
    return np.einsum("ij->j", bits_of(genes).view(np.uint8), dtype=np.int32)
