"""Some steps of a run, boiled down to arrays, so that numpy can do the bookkeeping."""

from time import perf_counter
from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.births import Born, Removed
from landscape_ga.core import Array
from landscape_ga.core.events import Event, Measured, Turn
from landscape_ga.engine import Run
from landscape_ga.problems.displays.display import Display
from landscape_ga.problems.hills import Hills


class StepLog(NamedTuple):
    """Where bugs came and went in some steps, as cells of the display's map."""

    cells: Array  # where each bug came or went
    changes: Array  # by how many: +1 for one that came, -1 for one that went
    step_ends: Array  # whether that was the last change of its step
    measured: Array  # the cell of each evaluation
    parent_ids: Array  # a row for each of those; zeros if it has no parents
    last: Event | None


def log_of_founders(run: Run, display: Display) -> StepLog:
    cells = display.cells(run.founders)
    ends = np.arange(len(cells)) == len(cells) - 1
    return StepLog(cells, np.ones_like(cells), ends, cells, np.zeros((len(cells), 2), int), None)


def take_steps(
    run: Run,
    most: int,
    until: int,
    deadline: float,
    display: Display,
    hills: Hills,
    holders: list[int],
) -> StepLog:
    """At least one step of a run that has not ended; none after the moment `until`.

    `holders`, the bugs by hill, is used up. The log ends early when the highest bug's height
    changes or a hill loses its last bug. So only its last step can be a milestone, and Go can pause
    exactly there.
    """
    cells: list[int] = []  # where a bug left is stored as ~cell, which is negative
    parent_ids: list[int] = []
    unfinished: list[int] = []
    columns, hill_of = hills.grid.shape[1], hills.grid.ravel().data
    step, bugs, top = run.step, run.search.bugs, run.final.fitness
    event, place = None, display.place
    for _ in range(min(most, until - run.moment)):
        event = step()
        if type(event) is Born:
            height, _, genome = event.child
            x, y = place(genome)
            cell = y * columns + x
            cells.append(cell)
            holders[hill_of[cell]] += 1
            mother, father = event.parents
            parent_ids += mother.id, father.id
            if height > top or run.stopped or perf_counter() > deadline:
                break
            continue
        if type(event) is Removed:
            x, y = place(event.bug.genome)
            cell = y * columns + x
            cells.append(~cell)
            hill = hill_of[cell]
            holders[hill] -= 1
            if not holders[hill]:
                break
        elif isinstance(event, Measured):
            x, y = place(event.bug.genome)
            cells.append(y * columns + x)
            parent_ids += 0, 0
            for x, y in (place(bug.genome) for bug in event.dropped):
                unfinished.append(len(cells) - 1)
                cells.append(~(y * columns + x))
            if run.moment >= until:
                break
        else:  # its bugs come as arrays already
            break
        if bugs[-1].fitness != top or run.stopped or perf_counter() > deadline:
            break
    signed = np.array(cells, int)
    ends = np.ones(len(cells), bool)
    ends[unfinished] = False
    parents = np.array(parent_ids, int).reshape(-1, 2)
    changes, measured = np.where(signed < 0, -1, 1), signed[signed >= 0]
    log = StepLog(np.maximum(signed, ~signed), changes, ends, measured, parents, event)
    return _with_turn(log, event, display) if isinstance(event, Turn) else log


def _with_turn(log: StepLog, turn: Turn, display: Display) -> StepLog:
    came, went, measured = map(display.cells, (turn.came, turn.went, turn.measured))
    parents = np.zeros((len(measured), 2), int) if turn.parent_ids is None else turn.parent_ids
    cells, changes = np.concatenate([came, went]), np.repeat([1, -1], [len(came), len(went)])
    if 4 * len(cells) > display.map.points:  # so many that most cancel out
        balance = np.bincount(cells, changes)
        cells = np.flatnonzero(balance)
        changes = balance[cells].astype(int)
    # A change of nothing ends the step, so that a step without bugs has an end too.
    cells, changes = np.append(cells, 0), np.append(changes, 0)
    more = cells, changes, changes == 0, measured, parents
    return StepLog._make([*map(np.concatenate, zip(log[:5], more, strict=True)), turn])
