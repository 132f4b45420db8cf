"""What there is to see of genes: one child's lineage, and a schema's fate."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.islands import Islands
from landscape_ga.algorithms.operators.encodings import Bits as Bits
from landscape_ga.core import Algorithm, Array, Batch, Bug, Coded, Event, Turn
from landscape_ga.core.bugs import bits_of, table_of
from landscape_ga.core.events import Born
from landscape_ga.core.turns import Crossed, Mated, Mutated, Replaced, Selected
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay.timeline import Timeline
from landscape_ga.theory import schemata
from landscape_ga.theory.basins import tops
from landscape_ga.theory.strings import listing


class Lineage(NamedTuple):
    """Rows of bits."""

    mother: Array
    father: Array
    mask: Array  # where it has the father's
    crossed: Array
    child: Array  # after mutation
    number: int | None  # the child's id, once it is measured

    @property
    def stations(self) -> Array:
        """Mother, father, the cross and the child."""
        return np.array([self.mother, self.father, self.crossed, self.child])


def has_islands(algorithm: Algorithm) -> bool:
    return isinstance(algorithm, Islands)


def parts_of(event: Event | None) -> list[Turn]:
    return list(event.parts) if isinstance(event, Turn) else []


def lineage_of(event: Event | None, chosen: Bug | None) -> Lineage | None:
    """That of the chosen bug, or of a child of it. Without one, a telling example."""
    bug = chosen or (event.child if isinstance(event, Born) else None)
    if bug and isinstance(bug.genome, Coded) and bug.genome.descent:
        mother, father, mask, crossed = bug.genome.descent
        rows = table_of([mother, father, f"{mask:0{len(mother)}b}", crossed, bug.genome.genes])
        return Lineage(rows[0], rows[1], rows[2], rows[3], rows[4], bug.id)
    for part in parts_of(event):
        turn = part.mated if isinstance(part, Replaced) else part
        if not isinstance(turn, Crossed | Mutated | Mated):
            continue
        crossed_turn = turn if isinstance(turn, Crossed) else turn.crossed
        if (row := _row_to_show(crossed_turn, turn.measured, chosen)) is not None:
            return _lineage(crossed_turn, turn.measured, row)
    return None


def _row_to_show(crossed: Crossed, children: Batch | None, chosen: Bug | None) -> int | None:
    if chosen:
        own = np.flatnonzero(children.ids == chosen.id) if children else np.array([])
        rows = own if len(own) else np.flatnonzero(crossed.parents.ids == chosen.id)
        return int(rows[0]) if len(rows) else None
    # The first that differs from both its parents, and has a flipped bit if any has.
    parents, genes = bits_of(crossed.parents.genes[:200]), bits_of(crossed.genes[:200])
    new = (genes != parents).any(axis=1) & (genes != parents[crossed.mates[:200]]).any(axis=1)
    flipped = (bits_of(children.genes[:200]) != genes).any(axis=1) if children else 0
    return int((new + 2 * flipped).argmax())


def _lineage(crossed: Crossed, children: Batch | None, row: int) -> Lineage:
    parents, genes = crossed.parents.genes, bits_of(crossed.genes[row])
    mother, father = bits_of(parents[row]), bits_of(parents[crossed.mates[row]])
    child, number = (
        (bits_of(children.genes[row]), int(children.ids[row])) if children else (genes, None)
    )
    return Lineage(mother, father, crossed.masks[row], genes, child, number)


class SchemaFigures(NamedTuple):
    true_mean: float
    map_mean: float  # over all strings
    size: int
    now: schemata.Tally  # in the population on show; only its members and mean count
    selection: schemata.Tally | None  # in the one that this generation was selected from
    after_crossover: int | None


def schema_figures(schema: str, bits: Bits, timeline: Timeline) -> SchemaFigures:
    bugs, selections, crosses = Batch.of(timeline.run.search.bugs), [], []
    for part in parts_of(timeline.event):
        crossed = part.crossed if isinstance(part, Mutated) else part
        if isinstance(crossed, Crossed) and crossed.selected:
            selections.append(crossed.selected)
            crosses.append(crossed.genes)
        elif isinstance(part, Selected):
            selections.append(part)
    selection, nothing = None, np.zeros(len(bugs))
    if selections:
        pool = Batch.joined([each.population for each in selections])
        expected = np.concatenate([each.expected for each in selections])
        copies = np.concatenate([each.copies for each in selections])
        selection = schemata.tally(schema, pool.genes, pool.fitness, expected, copies)
    return SchemaFigures(
        _true_mean(schema, bits.gray, timeline.ground),
        _true_mean("", bits.gray, timeline.ground),
        len(bugs),
        schemata.tally(schema, bugs.genes, bugs.fitness, nothing, nothing),
        selection,
        int(schemata.fitting(schema, np.concatenate(crosses)).sum()) if crosses else None,
    )


def _bits(gray: bool, landscape: Landscape) -> Bits:
    return Bits(landscape, "gray" if gray else "binary")


@lru_cache(maxsize=8)
def _true_mean(schema: str, gray: bool, landscape: Landscape) -> float:
    return schemata.true_mean(schema, _bits(gray, landscape), landscape)


@lru_cache(maxsize=4)
def stripes(schema: str, gray: bool, landscape: Landscape) -> tuple[Array, Array]:
    """For each column and each row of the map: does a string that fits the schema lie in it?"""
    xs, ys = schemata.allowed_values(schema, _bits(gray, landscape))
    return np.isin(np.arange(landscape.columns), xs), np.isin(np.arange(landscape.rows), ys)


class Basins(NamedTuple):
    """[y, x]: where steepest ascent from there ends. Of a point's strings, the last counts."""

    tops: Array  # the string
    heights: Array
    hills: Array


@lru_cache(maxsize=2)
def basins(gray: bool, landscape: Landscape, hills: Hills) -> Basins:
    values, fitness = listing(landscape, _bits(gray, landscape))
    ends = np.zeros(landscape.heights.shape, np.int32)
    ends[values[:, 1], values[:, 0]] = tops(fitness)
    return Basins(ends, fitness[ends], hills.grid[values[:, 1], values[:, 0]][ends])
