"""What a step can tell the charts and sheets beside its caption: plain data for them to draw."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from landscape_ga.core.bugs import Array, Batch, Bug, Coded, fitness_of, genes_in, ids_of, table_of
from landscape_ga.core.events.painter import Mark
from landscape_ga.core.language import tr, tr_noop


class Odds(NamedTuple):
    """The chances in a draw among bugs, lowest bug first."""

    title: str  # not yet translated, since odds can outlast a change of language
    heights: Array
    chances: Array
    chosen: Sequence[int] = ()  # the indices of those that were drawn
    mark: Mark = Mark.PICKED
    by_height: bool = False  # or else they are shown by rank
    got: Array | None = None  # of many draws, each bug's share


class Roles(NamedTuple):
    """The bugs to be pointed out where there is no map."""

    parents: Sequence[Bug] = ()
    newcomers: Sequence[Bug] = ()
    victims: Sequence[Bug] = ()
    last_chosen: Sequence[Bug] = ()  # the worst that was still good enough
    before: Batch | None = None  # what the newcomers were before their genes changed
    copies: Mapping[int, int] | None = None  # by id


class Lineage(NamedTuple):
    """How one child came by its genes, as rows of bits."""

    mother: Array
    father: Array
    mask: Array  # where it has the father's
    crossed: Array
    child: Array  # after mutation
    number: int | None  # the child's id, once it is measured
    changed: str = tr_noop("mutant")  # what it is called if it differs from the cross

    @classmethod
    def of(cls, bug: Bug | None) -> Lineage | None:
        """If the bug remembers it, as Genitor's children on bits do."""
        if not (bug and isinstance(bug.genome, Coded) and bug.genome.descent):
            return None
        mother, father, mask, crossed = bug.genome.descent
        rows = table_of([mother, father, f"{mask:0{len(mother)}b}", crossed, bug.genome.genes])
        return cls(rows[0], rows[1], rows[2], rows[3], rows[4], bug.id)

    @property
    def stations(self) -> Array:
        """Mother, father, the cross and the child."""
        return np.array([self.mother, self.father, self.crossed, self.child])

    def rows(self) -> list[BitRow]:
        """The same, with each bit that is passed on in the style of its donor."""
        mother, father, mask, crossed, child, _, changed = self
        first, second, faint = BitStyle.FIRST, BitStyle.SECOND, BitStyle.FAINT
        mutant = BitRow.of(tr(changed), child, mask, second, first)
        flips = zip(child != crossed, mutant.styles, strict=True)
        return [
            BitRow.of(tr("parent"), mother, mask, faint, first),
            BitRow.of(tr("parent"), father, mask, second, faint),
            BitRow.of(tr("child"), crossed, mask, second, first),
            mutant._replace(styles=[BitStyle.FLIPPED if flip else each for flip, each in flips]),
        ]


class BitStyle(Enum):
    """How one bit of a string is shown."""

    PLAIN = auto()
    FAINT = auto()  # not passed on
    FIRST = auto()  # from the first parent: in its colour and shape
    SECOND = auto()  # from the second
    MARKED = auto()  # in reverse
    FLIPPED = auto()  # boxed
    BLOCKED = auto()  # struck through


class BitRow(NamedTuple):
    """A string with a title, and a style for each sign."""

    title: str
    signs: str
    styles: Sequence[BitStyle]

    @classmethod
    def of(
        cls,
        title: str,
        bits: Array,
        where: Array,
        style: BitStyle,
        other: BitStyle = BitStyle.PLAIN,
    ) -> BitRow:
        return cls(title, str(genes_in(bits)), [style if each else other for each in where])

    def part(self, start: int, end: int) -> BitRow:
        return BitRow(self.title, self.signs[start:end], self.styles[start:end])


class BitTable(NamedTuple):
    """Some strings, one above the other."""

    title: str
    rows: Sequence[BitRow] = ()
    note: str = ""


class Standing(NamedTuple):
    """Bugs in the order that the draws go by, lowest first."""

    fitness: Array  # under sharing, the shared heights
    ids: Array

    @classmethod
    def of(cls, bugs: Sequence[Bug]) -> Standing:
        return cls(fitness_of(bugs), ids_of(bugs))

    def place(self, bug: Bug) -> int:
        return int((self.ids == bug.id).argmax())
