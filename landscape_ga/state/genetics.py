"""What there is to see of genes: one child's lineage, and a schema's fate."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.canonical import Mutated
from landscape_ga.algorithms.islands import Islands
from landscape_ga.algorithms.operators.crossover import Crossed
from landscape_ga.algorithms.operators.encodings import Bits as Bits
from landscape_ga.algorithms.operators.selection import Selected
from landscape_ga.core import Algorithm, Array, Batch, Bug, Event, Lineage
from landscape_ga.core.bugs import bits_of
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay.timeline import Timeline
from landscape_ga.theory import schemata
from landscape_ga.theory.basins import tops
from landscape_ga.theory.strings import listing


def has_islands(algorithm: Algorithm) -> bool:
    return isinstance(algorithm, Islands)


def parts_of(event: Event | None) -> Sequence[Event]:
    return event.parts if event else []


def lineage_of(event: Event | None, chosen: Bug | None) -> Lineage | None:
    """That of the chosen bug, or of a child of it. Without one, a telling example."""
    return Lineage.of(chosen) or (event.lineage(chosen) if event else None)


def flipped_genes(event: Event | None, bugs: Batch) -> Array:
    """Which of their bits the step has flipped."""
    flipped = np.zeros(bugs.genes.shape, bool)
    for part in parts_of(event):
        if isinstance(part, Mutated):
            own = np.isin(bugs.ids, part.measured.ids)
            before = part.crossed.genes[bugs.ids[own] - part.measured.ids[0]]
            flipped[own] = bits_of(before) != bits_of(bugs.genes[own])
    return flipped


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
def basins(gray: bool, landscape: Landscape) -> Basins:
    values, fitness = listing(landscape, _bits(gray, landscape))
    ends = np.zeros(landscape.heights.shape, np.int32)
    ends[values[:, 1], values[:, 0]] = tops(fitness)
    return Basins(ends, fitness[ends], landscape.hills.grid[values[:, 1], values[:, 0]][ends])
