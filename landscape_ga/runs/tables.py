"""A run as CSV, up to its present moment: its births, or the series behind its charts."""

import csv
from string import ascii_uppercase
from typing import TextIO

import numpy as np

from landscape_ga.core import Born, Bug, Removed
from landscape_ga.runs.jobs import Work
from landscape_ga.runs.run import Run
from landscape_ga.runs.timeline import Timeline

SERIES = ("evaluations", "best_ever", "best_alive", "mean", "spread")
BIRTHS = ("id", "parent_a", "parent_b", "x", "y", "height", "removed")


def writing_births(until: Run, file: TextIO) -> Work[None]:
    """A run remembers too little of its past, so it is run again, as far as it has come."""
    writer, steps, run = csv.writer(file, lineterminator="\n"), until.steps, until.anew()

    def write(bug: Bug, birth: Born | None = None, removed: object = "") -> None:
        parent_ids = (birth.parents[0].id, birth.parents[1].id) if birth else ("", "")
        writer.writerow((bug.id, *parent_ids, *bug.genome, bug.fitness, removed))

    writer.writerow(BIRTHS)
    yield from run.scattering()
    birth = run.search.birth
    for founder in run.founders[: -1 if birth else None]:
        write(founder)
        yield 0.0
    while run.steps < steps and (event := run.step()):
        if isinstance(event, Born):
            birth = event
        elif isinstance(event, Removed) and birth:
            write(birth.child, birth, event.bug.id)
        else:
            write(event.bug)
        if run.steps % 1000 == 0:
            yield run.steps / steps
    if run.mid_cycle and birth:
        write(birth.child, birth)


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
