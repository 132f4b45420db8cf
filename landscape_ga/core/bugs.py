"""One bug, and many bugs as arrays."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, cast, overload

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Genome = Any  # (x, y) on a map; only the problem and the recombination rules look inside
Genes = str | tuple[float, ...]  # bits, or real numbers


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
        return (row.view(np.uint8) + ord("0")).tobytes().decode()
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
        kind = float if isinstance(genomes[0][0], float) else int
        values = np.fromiter(chain.from_iterable(genomes), kind).reshape(len(ids), -1)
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
        genes, values, fitness, number, island = (column[rows] for column in self.columns)
        genome = tuple(values.tolist())
        if len(genes):
            genome = Coded.of(genome, genes_in(genes), int(island))
        return Bug(fitness.item(), int(number), genome)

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
        return np.lexsort((self.ids, self.fitness))

    @cached_property
    def ranked(self) -> Batch:
        return self[self.order]

    def best(self, count: int) -> Batch:
        return self[self.order[max(len(self) - count, 0) :]]

    def with_rows(self, rows: Array, others: Batch) -> Batch:
        """They stay on the island of the bugs that they replace."""
        columns = [column.copy() for column in self.columns[:-1]]
        for column, new in zip(columns, others.columns, strict=False):
            column[rows] = new
        return Batch(*[*columns, self.islands])

    def on_island(self, island: int) -> Batch:
        return replace(self, islands=np.full(len(self), island))


def fitness_of(bugs: Sequence[Bug]) -> Array:
    if isinstance(bugs, Batch):
        return bugs.fitness
    return np.fromiter(map(attrgetter("fitness"), bugs), float, len(bugs))


def ids_of(bugs: Sequence[Bug]) -> Array:
    return bugs.ids if isinstance(bugs, Batch) else np.fromiter(map(attrgetter("id"), bugs), int)


def bits_of(genes: Array) -> Array:
    """GARB's genes are strengths from 0 to 1, which read as a 1 above a half."""
    return genes if genes.dtype == bool else genes > 0.5
