"""A stretch of steps, boiled down to arrays, so that numpy can do the bookkeeping."""

from itertools import chain
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array, Born, Bug, Event, Measured, Removed
from landscape_ga.problems.hills import Hills
from landscape_ga.runs.run import Run


class Stretch(NamedTuple):
    """A cell is a grid point's number in reading order: y * columns + x."""

    cells: Array  # where each bug came or went
    changes: Array  # +1 for a newly measured bug, -1 for one that left
    step_ends: Array  # whether that was the last change of its step
    parent_ids: Array  # a row for each newcomer; zeros if it has no parents
    last: Event | None


def cells_of(bugs: list[Bug], columns: int) -> Array:
    genes = np.fromiter(chain.from_iterable(map(attrgetter("genome"), bugs)), int, 2 * len(bugs))
    cells: Array = genes[1::2] * columns + genes[0::2]
    return cells


def founding(run: Run, columns: int) -> Stretch:
    cells = cells_of(run.founders, columns)
    ends = np.arange(len(cells)) == len(cells) - 1
    return Stretch(cells, np.ones_like(cells), ends, np.zeros((len(cells), 2), int), None)


def take_steps(run: Run, most: int, deadline: float, hills: Hills, holders: list[int]) -> Stretch:
    """At least one step of a run that has not ended. `holders`, the bugs by hill, is used up.

    The stretch ends early when the highest bug's height changes or a hill loses its last bug.
    So only its last step can be a milestone, and Go can pause exactly there.
    """
    cells: list[int] = []  # where a bug left is stored as ~cell, which is negative
    parent_ids: list[int] = []
    unfinished: list[int] = []
    columns, hill_of = hills.grid.shape[1], hills.grid.ravel().data
    step, bugs, top = run.step, run.search.bugs, run.final.fitness
    event = None
    for _ in range(most):
        event = step()
        if type(event) is Born:
            height, _, (x, y) = event.child
            cell = y * columns + x
            cells.append(cell)
            holders[hill_of[cell]] += 1
            mother, father = event.parents
            parent_ids += mother.id, father.id
            if height > top:
                break
            continue
        if type(event) is Removed:
            x, y = event.bug.genome
            cell = y * columns + x
            cells.append(~cell)
            hill = hill_of[cell]
            holders[hill] -= 1
            if not holders[hill]:
                break
        elif isinstance(event, Measured):
            x, y = event.bug.genome
            cells.append(y * columns + x)
            parent_ids += 0, 0
            for _, _, (x, y) in event.dropped:
                unfinished.append(len(cells) - 1)
                cells.append(~(y * columns + x))
        if bugs[-1].fitness != top or run.stopped or perf_counter() > deadline:
            break
    signed: Array = np.array(cells)
    ends = np.ones(len(cells), bool)
    ends[unfinished] = False
    parents: Array = np.array(parent_ids, int).reshape(-1, 2)
    return Stretch(np.maximum(signed, ~signed), np.where(signed < 0, -1, 1), ends, parents, event)
