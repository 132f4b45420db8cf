"""Genitor's draws where distance counts: under fitness sharing, and under restricted mating.

The usual rules make the draws, among bugs that are lined up for them here. A birth costs a few
passes over arrays of all bugs, and never one for each pair.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.operators.niches import niche_counts, overlap, shared_heights
from landscape_ga.algorithms.operators.removal import Victim
from landscape_ga.core import (
    Array,
    Bug,
    Random,
    World,
    fitness_of,
    genomes_of,
    ids_of,
    stable_order,
)

if TYPE_CHECKING:
    from landscape_ga.algorithms.genitor import Genitor


class Neighbourhood:
    """A column of `table` for each bug, oldest first: id, height, x, y and niche count."""

    def __init__(self, bugs: Sequence[Bug], rules: Genitor) -> None:
        self._bugs, self.rules = bugs, rules

    @cached_property
    def table(self) -> Array:
        """Of the bugs as they are at the first draw; from then on it is kept up to date."""
        ids, points, radius = ids_of(self._bugs), genomes_of(self._bugs), self.rules.sharing
        counts = niche_counts(points, radius) if radius else 0 * ids
        table = np.array([ids, fitness_of(self._bugs), *points.T, counts], np.int64)
        return table.take(ids.argsort(), axis=1)

    def draw_parent(self, bugs: list[Bug], rules: Genitor, random: Random) -> int:
        self._before = line = self._lined_up()
        self._first = line.columns[rules.parent_rule.choose(line, rules, random)]
        return self._index(self._first, bugs)

    def draw_mate(self, bugs: list[Bug], rules: Genitor, random: Random) -> int:
        """Among those within reach of the first parent; with nobody there, the nearest bug."""
        line = self._before
        if rules.mating_radius:
            _, _, xs, ys, _ = self.table
            squares = (xs - xs[self._first]) ** 2 + (ys - ys[self._first]) ** 2
            squares[self._first] = np.iinfo(np.int64).max
            near = line.columns[squares[line.columns] <= rules.mating_radius**2]
            if len(near) < 2:
                return self._index(int(squares.argmin()), bugs)
            line = Line(self.table, line.fitness, near)
        return self._index(line.columns[rules.parent_rule.choose(line, rules, random)], bugs)

    def draw_victim(self, bugs: list[Bug], birth: Born, world: World) -> Victim:
        if (child := birth.child).id > self.table[0, -1]:  # or it was there when these rules came
            self.table = np.hstack(
                [self.table, [[child.id], [child.fitness], *zip(child.genome), [0]]]
            )
            if self.rules.sharing:
                self.table[4, -1] = self._count(-1, +1)
        line = self._lined_up()
        one, other = map(line.member, birth.parents)
        seen = replace(birth, child=line.member(child), parents=(one, other))
        place, rival = self.rules.removal_rule.choose(line, seen, world)
        birth.window = seen.window
        column = line.columns[place]
        victim = self._index(column, bugs), rival and bugs[self._index(line.column_of(rival), bugs)]
        if self.rules.sharing:
            self._count(column, -1)
        self.table = np.delete(self.table, column, axis=1)
        return victim

    def _count(self, column: int, sign: int) -> int:
        """A bug into all niche counts, or out of them. Returns its own."""
        _, _, xs, ys, counts = self.table
        shares = overlap(xs - xs[column], ys - ys[column], self.rules.sharing)
        counts += sign * shares
        return int(shares.sum())

    def _lined_up(self) -> Any:
        _, fitness, _, _, counts = self.table
        if self.rules.sharing:  # scaled, since the draws take anything below 1 for 1
            fitness = shared_heights(fitness, counts) * len(counts)
        return Line(self.table, fitness, stable_order(fitness))

    def _index(self, column: int, bugs: list[Bug]) -> int:
        return bisect_left(bugs, (self.table.item(1, column), self.table.item(0, column)))


class Line:
    """Some bugs, lowest first, which a rule can take for a list of them."""

    def __init__(self, table: Array, fitness: Array, columns: Array) -> None:
        self._table, self.fitness, self.columns = table, fitness, columns

    def __len__(self) -> int:
        return len(self.columns)

    def __getitem__(self, place: int | slice) -> Any:
        if isinstance(place, slice):
            return list(map(self._bug, self.columns[place].tolist()))
        return self._bug(self.columns.item(place))

    def column_of(self, bug: Bug) -> int:
        return int(self._table[0].searchsorted(bug.id))

    def member(self, bug: Bug) -> Bug:
        """The same bug, with the fitness that it has here."""
        return self._bug(self.column_of(bug))

    def _bug(self, column: int) -> Bug:
        number, _, x, y, _ = self._table[:, column].tolist()
        return Bug(self.fitness.item(column), number, (x, y))
