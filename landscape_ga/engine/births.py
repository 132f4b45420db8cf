"""A row for each bug that a run has measured."""

from collections.abc import Iterator
from itertools import repeat
from typing import TYPE_CHECKING, Any

from landscape_ga.algorithms.births import Born, Removed
from landscape_ga.core import Bug, Problem
from landscape_ga.core.events import Turn
from landscape_ga.problems.displays import display_of

if TYPE_CHECKING:
    from landscape_ga.engine.run import Run

DIGITS = bytes.maketrans(bytes(range(4)), b"0123")


def birth_columns(problem: Problem) -> list[str]:
    return ["id", "parent_a", "parent_b", *display_of(problem).column_names(), "removed"]


def birth_rows(run: Run, steps: int) -> Iterator[list[Any]]:
    """A run remembers too little of its past, so this takes a fresh one as far as `steps`."""
    value, joined = run.problem.value, "genes" in birth_columns(run.problem)

    def row_of(bug: Bug, mother: int = 0, father: int = 0) -> list[Any]:
        fitness, number, genome = bug
        variables = [bytes(genome).translate(DIGITS).decode()] if joined else genome
        return [number, mother or None, father or None, *variables, value(fitness), None]

    waiting = []  # a child's row, until it is known whom its birth removed; and the rows after it
    if birth := run.search.birth:
        waiting = [row_of(birth.child, *(parent.id for parent in birth.parents))]
    yield from map(row_of, run.founders[: len(run.founders) - len(waiting)])
    while run.steps < steps and (event := run.step()):
        if isinstance(event, Born):
            waiting = [row_of(event.child, event.parents[0].id, event.parents[1].id)]
        elif isinstance(event, Removed):
            waiting[0][-1] = event.bug.id
        elif isinstance(event, Turn):
            parents = repeat(()) if event.parent_ids is None else event.parent_ids.tolist()
            pairs = zip(event.measured or (), parents, strict=False)
            rows = (row_of(bug, *ids) for bug, ids in pairs)
            if waiting:
                waiting += rows
            else:
                yield from rows
        elif event.subject:
            waiting = [row_of(event.subject)]
        if not run.search.birth:
            yield from waiting
            waiting = []
    yield from waiting


def birth_table(run: Run) -> list[dict[str, Any]]:
    columns, rows = birth_columns(run.problem), birth_rows(run.anew().scatter(), run.steps)
    return [dict(zip(columns, row, strict=True)) for row in rows]
