"""A run as CSV, up to its present moment: its births, or the series behind its charts."""

import csv
from collections.abc import Sequence
from string import ascii_uppercase
from typing import TextIO

import numpy as np

from landscape_ga.core import PIECE, Array, Born, Bug, Removed
from landscape_ga.runs.jobs import Work
from landscape_ga.runs.run import Run
from landscape_ga.runs.timeline import Timeline
from landscape_ga.turns import Turn

SERIES = ("evaluations", "best_ever", "best_alive", "mean", "spread", "variance")
BIRTHS = ("id", "parent_a", "parent_b", "x", "y", "height", "removed")


def writing_births(until: Run, file: TextIO) -> Work[None]:
    """A run remembers too little of its past, so it is run again, as far as it has come."""
    writer, steps, run = csv.writer(file, lineterminator="\n"), until.steps, until.anew()

    def rows_of(bugs: Sequence[Bug], parent_ids: Array | None = None) -> list[list[object]]:
        parents = [[0, 0]] * len(bugs) if parent_ids is None else parent_ids.tolist()
        return [
            [number, mother or "", father or "", *genome, height, ""]
            for (height, number, genome), (mother, father) in zip(bugs, parents, strict=True)
        ]

    writer.writerow(BIRTHS)
    yield from run.scattering()
    waiting = []  # a child's row, until it is known whom its birth removed; and the rows after it
    if birth := run.search.birth:
        waiting = rows_of([birth.child], np.array([[parent.id for parent in birth.parents]]))
    for start in range(0, count := len(run.founders) - len(waiting), PIECE):
        writer.writerows(rows_of(run.founders[start : min(start + PIECE, count)]))
        yield 0.0
    while run.steps < steps and (event := run.step()):
        if isinstance(event, Born):
            (mother, father), (height, number, genome) = event.parents, event.child
            waiting = [[number, mother.id, father.id, *genome, height, ""]]
        elif isinstance(event, Removed):
            waiting[0][-1] = event.bug.id
        elif isinstance(event, Turn):
            waiting += rows_of(event.measured or (), event.parent_ids)
        else:
            waiting = rows_of([event.bug])
        if not run.search.birth:
            writer.writerows(waiting)
            waiting = []
        if run.steps % 500 == 0 or isinstance(event, Turn):
            yield run.steps / steps
    writer.writerows(waiting)


def write_series(timelines: list[Timeline], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    letters = ascii_uppercase[: len(timelines[0].census.holders)]
    writer.writerow(["side", *SERIES, *(f"hill_{letter}" for letter in letters)])
    for side, timeline in zip(["left", "right"], timelines, strict=False):
        past, now = timeline.series.figures(), timeline.now()
        table = np.vstack([*(getattr(past, name) for name in SERIES), past.holders]).T
        present = [*(getattr(now, name) for name in SERIES), *now.holders]
        for row in [*table[past.step < now.step], present]:
            writer.writerow([side, *(f"{value:.3f}".rstrip("0").rstrip(".") for value in row)])
