"""The beats in which genes mix, where they are bits."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np
from numpy.random import RandomState

from landscape_ga.algorithms.beats.family import Family
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.algorithms.operators.mutation import flipped
from landscape_ga.core import Array, Batch, Bug, Genome, bits_of, fill, genes_in, tr
from landscape_ga.core.events import (
    UNKNOWN,
    Beat,
    BitRow,
    BitStyle,
    Context,
    Lineage,
    Painter,
    Role,
    Row,
    Table,
)
lazy from landscape_ga.algorithms.operators.crossover import cross  # its event leads here

DONORS = BitStyle.FIRST, BitStyle.SECOND
CUTTING = "one-point", "two-point"


class BitFamily(Family):
    """Cross, perhaps mutate, and decode. `rules` are those of any algorithm with a `crossover`."""

    def __init__(
        self,
        context: Context,
        parents: Sequence[Bug],
        child: Bug,
        lineage: Lineage | None,
        rules: Any,
    ) -> None:
        """The lineage is lost once the child has climbed. Only `full_table` can do without."""
        super().__init__(context, parents, child)
        self.coding, self.rules = cast(Bits, context.coding), rules
        self.has_lineage, self.lineage = lineage is not None, cast(Lineage, lineage)
        self.mutation_rate = getattr(rules, "mutation_rate", 0)

    def mixing_names(self) -> list[str]:
        names = [tr("Cross"), tr("Mutate")] if self.mutation_rate else [tr("Cross")]
        return [*names, tr("Decode")] if self.wording.has_map else names

    def mixing(self) -> list[Beat]:
        beats = [self.crossing(), self.mutation()] if self.mutation_rate else [self.crossing()]
        return [*beats, self.decoding()] if self.wording.has_map else beats

    def genes_of_parents(self) -> str:
        if self.wording.has_map:
            return tr("A bug has {0} bits for x, and {0} for y.", self.coding.each)
        return tr("A bug has {0} bits.", self.coding.length)

    def children(self, count: int) -> Array:
        random, rate = RandomState(self.child.id), getattr(self.rules, "crossover_rate", 1)
        pairs = Batch.of(self.parents)[np.arange(2 * count) % 2]
        genes = cross(pairs, self.rules.crossover, rate, self.coding, random).genes[::2]
        return self.coding.values(flipped(genes, self.mutation_rate, self.coding.unit, random))

    def bug_at(self, genome: Genome, number: int) -> Bug:
        bits = str(genes_in(self.coding.genes_for(np.array([genome]))[0]))
        return super().bug_at(self.coding.genome_of(bits), number)

    # Tables

    def parent_rows(self) -> list[Row]:
        """Each in its own colour."""
        return [
            row._replace(bits=row.bits and row.bits._replace(styles=[style] * self.coding.length))
            for row, style in zip(super().parent_rows(), DONORS, strict=True)
        ]

    def blank_row(self, role: Role) -> Row:
        blanks = BitRow("", UNKNOWN * self.coding.length, [BitStyle.FAINT] * self.coding.length)
        return super().blank_row(role)._replace(bits=blanks)

    def full_table(self, news: Sequence[int] = ()) -> Table:
        if self.has_lineage:
            return self._table(self.child_row(self.child.genome, self.child.fitness), news)
        child = self.columns.row_of(tr(Role.CHILD.value), Role.CHILD, self.child)
        return self.columns.table([*self.parent_rows(), child], news)

    def _table(self, child: Row, news: Sequence[int] = (), mutated: bool = True) -> Table:
        *parents, crossed, mutant = self.lineage.rows()
        strings = *parents, mutant if mutated else crossed
        rows = zip([*self.parent_rows(), child], strings, strict=True)
        telling = [*(self._flips if mutated else []), *self._changes, 0]
        cuts = self._changes if self.rules.crossover in CUTTING else []
        return self.columns.table(
            [row._replace(bits=bits) for row, bits in rows], news, cuts, telling[0]
        )

    @property
    def _changes(self) -> list[int]:
        """The bits at which the donor changes."""
        return list((np.flatnonzero(np.diff(self.lineage.mask)) + 1).tolist())

    @property
    def _flips(self) -> list[int]:
        return list(np.flatnonzero(self.lineage.child != self.lineage.crossed).tolist())

    # Beats

    def crossing(self) -> Beat:
        table = self._table(self.child_row(), mutated=False)
        if self.lineage.mask.any() and self.rules.crossover not in CUTTING:
            *parents, child = table.rows
            donors = child.bits and child.bits._replace(signs=" " * len(child.bits.signs))
            table = table._replace(rows=[*parents, Row(tr("Mask"), None, [], donors), child])
        return replace(self._unplaced(tr("Cross"), self._how_crossed(), table), news=[Role.CHILD])

    def _how_crossed(self) -> str:
        mask, cuts = self.lineage.mask, self._changes
        if not mask.any():
            return tr("No bits are swapped this time, so the child is a copy of parent 1.")
        if self.coding.unit > 1 and self.rules.crossover not in (*CUTTING, "uniform"):
            text = tr(
                "Parent 2 gives a random region of the board, {0} cells, and parent 1 the rest."
            )
            return fill(text, int(mask.sum()) // self.coding.unit)
        if self.rules.crossover not in CUTTING:
            text = tr(
                "A random mask picks each bit's donor: {0} come from parent 1, {1} from parent 2."
            )
            return fill(text, int((~mask).sum()), int(mask.sum()))
        if len(cuts) == 1:
            text = tr(
                "A random cut falls after bit {0}. The child gets the bits before it from "
                "parent 1, and the rest from parent 2."
            )
        else:
            text = tr(
                "Random cuts fall after bits {0} and {1}. The child gets the bits between them "
                "from parent 2, and the rest from parent 1."
            )
        return fill(text, *cuts)

    def mutation(self, name: str = "", cause: str = "") -> Beat:
        if self.coding.unit > 1:
            cause = tr("Each cell changes with a chance of {rate:.3g}%.")
        cause = fill(
            cause or tr("Each bit flips with a chance of {rate:.3g}%."),
            rate=100 * self.mutation_rate,
        )
        match self._flips:
            case []:
                effect = tr("In this child, no bit flips.")
            case [bit]:
                before, after = int(self.lineage.crossed[bit]), int(self.lineage.child[bit])
                effect = tr("In this child, bit {0} flips from {1} to {2}.", bit + 1, before, after)
            case flips:
                effect = tr("In this child, {0} bits flip.", len(flips))
        return self._unplaced(
            name or tr("Mutate"), f"{cause} {effect}", self._table(self.child_row())
        )

    def decoding(self) -> Beat:
        each, (x, y) = self.coding.each, map(self.columns.gene, self.child.genome)
        halves = bits_of(self.lineage.child).reshape(2, each)
        if self.coding.gray:
            halves = np.logical_xor.accumulate(halves, axis=1)
        first, last = (int(str(genes_in(half)), 2) for half in halves)
        text = tr(
            "Read in {code}, the child's first {bits} bits are {first}, and {first}/{codes} of the "
            "way across the map is x = {x}. The others are {last}, which gives y = {y}."
        )
        code = tr("Gray code") if self.coding.gray else tr("binary")
        return Beat(
            name=tr("Decode"),
            caption=fill(
                text, code=code, bits=each, first=first, last=last, codes=2**each, x=x, y=y
            ),
            table=self._table(self.child_row(self.child.genome), news=[0, 1]),
            members=self.members(self.child.genome),
            news=[Role.CHILD],
            focus=[*self.focus(), self.child.genome],
            draw=self._jump,
        )

    def measured(self) -> Beat:
        return replace(super().measured(), draw=self._jump)

    def _unplaced(self, name: str, caption: str, table: Table) -> Beat:
        """The child has bits, but no place yet."""
        members, focus = self.members(), self.focus()
        return Beat(name=name, caption=caption, table=table, members=members, focus=focus)

    def _jump(self, painter: Painter) -> None:
        """From where the child would have been without its flips."""
        if self._flips:
            painter.jump(painter.decoded(self.lineage.crossed[None])[0], self.child.genome, 1)
