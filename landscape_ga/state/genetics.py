"""What there is to see of genes: one child's lineage, and a schema's fate."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.canonical import Mutated
from landscape_ga.algorithms.operators.crossover import Crossed
from landscape_ga.algorithms.operators.encodings import Bits as Bits
from landscape_ga.algorithms.operators.selection import Selected
from landscape_ga.core import Array, Batch, Bug, bits_of
from landscape_ga.core.events import Context, Event, Lineage
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay import Timeline
from landscape_ga.theory import schemata
from landscape_ga.theory.strings import listing, tops


def parts_of(event: Event | None) -> Sequence[Event]:
    return event.parts if event else []


def lineage_of(context: Context | None, chosen: Bug | None) -> Lineage | None:
    """The lineage of the chosen bug, or of its child. With none chosen, a telling example."""
    if (own := Lineage.of(chosen)) or not context:
        return own
    if isinstance(context.parts[0], Crossed) and (following := context.following()):
        lineage = following.event.lineage(chosen)  # so that both steps show the same child
        return lineage and lineage._replace(child=lineage.crossed, number=None)
    return context.event.lineage(chosen)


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
    """A schema's true mean, and how its members fare in the generation on show."""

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
        _true_mean(schema, bits, timeline.ground),
        _true_mean("", bits, timeline.ground),
        len(bugs),
        schemata.tally(schema, bugs.genes, bugs.fitness, nothing, nothing),
        selection,
        int(schemata.fitting(schema, np.concatenate(crosses)).sum()) if crosses else None,
    )


_true_mean = lru_cache(maxsize=8)(schemata.true_mean)


@lru_cache(maxsize=4)
def stripes(schema: str, bits: Bits, landscape: Landscape) -> tuple[Array, Array]:
    """For each column and each row of the map: does a string that fits the schema lie in it?"""
    xs, ys = schemata.allowed_values(schema, bits)
    return np.isin(np.arange(landscape.columns), xs), np.isin(np.arange(landscape.rows), ys)


class Basins(NamedTuple):
    """[y, x]: where steepest ascent from there ends. Of a point's strings, the last counts."""

    tops: Array  # the string
    heights: Array
    hills: Array


@lru_cache(maxsize=2)
def basins(bits: Bits, landscape: Landscape) -> Basins:
    values, fitness = listing(landscape, bits)
    ends = np.zeros(landscape.heights.shape, np.int32)
    ends[values[:, 1], values[:, 0]] = tops(fitness)
    return Basins(ends, fitness[ends], landscape.hills.grid[values[:, 1], values[:, 0]][ends])
