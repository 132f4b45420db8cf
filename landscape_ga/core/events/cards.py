"""Making the ladder and the table of a beat's card."""

from collections.abc import Callable, Iterable, Sequence
from math import floor, log10

import numpy as np

from landscape_ga.core.bugs import Array, Bug, Coded, Genome, bits_of, table_of
from landscape_ga.core.events.beats import UNKNOWN, Ladder, Role, Row, Rung, Table
from landscape_ga.core.events.details import BitRow, BitStyle
from landscape_ga.core.language import localised, number, percent, tr
from landscape_ga.core.problem import HOPELESS
from landscape_ga.core.wording import Wording

MOST_RUNGS, SOME_RUNGS = 13, 9  # up to the first, each bug has one; of more, so many do
MOST_BITS = 20  # of a longer string, a table has room for only a part

type Marked = Iterable[tuple[int, Role]]  # by a bug's index, lowest first


def ladder_of(
    wording: Wording,
    fitness: Array,
    marked: Marked = (),
    title: str = "",
    amounts: Array | None = None,
    written: Callable[[float], str] = percent,
) -> Ladder:
    """`fitness` is lowest first. Without `amounts`, the bars show that."""
    marked = list(marked)
    rows = _rows_to_show(len(fitness), {row for row, _ in marked})
    if amounts is None:
        title = wording.pick(tr("The bugs, highest on top"), tr("The bugs, best on top"))
        finite = fitness[rows][fitness[rows] > HOPELESS]
        lengths, figures = np.maximum(fitness[rows] - finite.min(initial=0), 0), [""] * len(rows)
    else:
        lengths, figures = amounts[rows], list(map(written, amounts[rows].tolist()))
    shares = (lengths / (lengths.max() or 1)).tolist()
    rungs = [
        Rung(row + 1, wording.value(fitness.item(row)), share, figure, _roles_at(row, marked))
        for row, share, figure in zip(rows, shares, figures, strict=True)
    ]
    return Ladder(wording.pick(tr("Height"), tr("Value")), title, rungs[::-1], len(fitness))


def _roles_at(row: int, marked: Marked) -> list[Role]:
    return [role for each, role in marked if each == row]


def _rows_to_show(size: int, marked: set[int]) -> list[int]:
    """Evenly spaced ranks. A marked bug takes the nearest one's place, so that the rest stay."""
    if size <= MOST_RUNGS:
        return list(range(size))
    spaced = set(np.linspace(0, size - 1, SOME_RUNGS).round().astype(int).tolist())
    spare = spaced - marked - {0, size - 1}
    for row in sorted(marked - spaced)[: len(spare)]:
        spare.remove(min(spare, key=lambda each: abs(each - row)))
    return sorted(spare | marked | {0, size - 1})


class Columns:
    """The columns of a table about some bugs: up to two variables, and the height."""

    def __init__(self, wording: Wording, bugs: Sequence[Bug]) -> None:
        self._wording, space = wording, wording.problem.space
        genome = bugs[0].genome
        self.on_bits = isinstance(genome, Coded) and len(genome.genes) != space.variables
        self.on_bits |= space.bits <= 2
        count = 0 if self.on_bits and not wording.has_map else min(space.variables, 2)
        self.names = ["x", "y"] if wording.has_map else ["x1", "x2"][:count]
        self._decimals = 0 if space.whole else _decimals([bug.genome[:count] for bug in bugs])

    def gene(self, value: Array | float) -> str:
        return localised(f"{round(float(value), self._decimals) + 0:.{self._decimals}f}")

    def row(
        self,
        name: str,
        role: Role | None,
        genome: Genome = (),
        fitness: float | None = None,
        bits: BitRow | None = None,
    ) -> Row:
        """What is left out of the genome, or not given, reads as unknown."""
        genes = [*map(self.gene, genome[:2]), UNKNOWN, UNKNOWN][: len(self.names)]
        value = UNKNOWN if fitness is None else self._wording.value(fitness)
        return Row(name, role, [*genes, value], bits)

    def row_of(self, name: str, role: Role | None, bug: Bug) -> Row:
        bits = None
        if self.on_bits and isinstance(bug.genome, Coded):
            signs = bits_of(table_of([bug.genome.genes])[0])
            bits = BitRow.of(name, signs, signs, BitStyle.PLAIN)
        return self.row(name, role, bug.genome, bug.fitness, bits)

    def table(
        self,
        rows: Sequence[Row],
        news: Sequence[int] = (),
        cuts: Sequence[int] = (),
        around: int = 0,
    ) -> Table:
        """Long strings are shown `around` the bit with that index."""
        genes = [name if self.on_bits else tr("gene {0}", name) for name in self.names]
        headings = [*genes, self._wording.pick(tr("height"), tr("value"))]
        length = max((len(row.bits.signs) for row in rows if row.bits), default=0)
        if length <= MOST_BITS:
            count = self._wording.problem.space.variables
            note = tr("The first 2 of {0} genes", count) if count > 2 and not length else ""
            return Table(headings, rows, news, cuts, self._wording.has_map, note)
        start = min(max(around - MOST_BITS // 2, 0), length - MOST_BITS)
        end = start + MOST_BITS
        rows = [row._replace(bits=row.bits and row.bits.part(start, end)) for row in rows]
        cuts = [cut - start for cut in cuts if start < cut < end]
        note = tr("Bits {first} to {last} of {count}", first=start + 1, last=end, count=length)
        return Table(headings, rows, news, cuts, False, note)


def _decimals(genomes: Sequence[Genome]) -> int:
    """Enough to tell the bugs apart, however close together they are by now."""
    gaps = np.ptp(np.array(genomes, float), axis=0)
    closest = gaps[gaps > 0].min(initial=1)
    return min(max(1 - floor(log10(closest)), 2), 12)


def times(copies: float) -> str:
    return f"×{number(round(copies, 2))}"
