"""A run as CSV, up to its present moment: its births, or the series behind its charts."""

import csv
from itertools import repeat
from string import ascii_uppercase
from typing import TextIO

import numpy as np

from landscape_ga.algorithms.births import Born, Removed
from landscape_ga.core import Bug, Work
from landscape_ga.core.events import Turn
from landscape_ga.engine import SIDES, Run
from landscape_ga.problems.displays import display_of
from landscape_ga.replay import Timeline

SERIES = ("step", "evaluations", "best_ever", "best_alive", "mean", "spread", "variance")
ROWS = 100  # written at a time
DIGITS = bytes.maketrans(bytes(range(4)), b"0123")


def writing_births(until: Run, file: TextIO) -> Work[None]:
    """A run remembers too little of its past, so it is run again, as far as it has come."""
    writer, steps, run = csv.writer(file, lineterminator="\n"), until.steps, until.anew()
    names, value = display_of(run.problem).column_names(), run.problem.value
    joined = "genes" in names

    def row_of(bug: Bug, mother: int = 0, father: int = 0) -> list[object]:
        fitness, number, genome = bug
        variables = [bytes(genome).translate(DIGITS).decode()] if joined else genome
        return [number, mother or "", father or "", *variables, value(fitness), ""]

    writer.writerow(["id", "parent_a", "parent_b", *names, "removed"])
    yield from run.scattering()
    waiting = []  # a child's row, until it is known whom its birth removed; and the rows after it
    if birth := run.search.birth:
        waiting = [row_of(birth.child, *(parent.id for parent in birth.parents))]
    for count, bug in enumerate(run.founders[: len(run.founders) - len(waiting)]):
        writer.writerow(row_of(bug))
        if count % ROWS == 0:
            yield 0.0
    while run.steps < steps and (event := run.step()):
        if isinstance(event, Born):
            waiting = [row_of(event.child, event.parents[0].id, event.parents[1].id)]
        elif isinstance(event, Removed):
            waiting[0][-1] = event.bug.id
        elif isinstance(event, Turn):
            parents = repeat(()) if event.parent_ids is None else event.parent_ids.tolist()
            for bug, ids in zip(event.measured or (), parents, strict=False):
                (waiting.append if waiting else writer.writerow)(row_of(bug, *ids))
                if bug.id % ROWS == 0:
                    yield run.steps / steps
        elif event.subject:
            waiting = [row_of(event.subject)]
        if not run.search.birth:
            writer.writerows(waiting)
            waiting = []
        if run.steps % ROWS == 0 or isinstance(event, Turn):
            yield run.steps / steps
    writer.writerows(waiting)


def write_series(timelines: list[Timeline], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    on_map = bool(timelines[0].display.terrain)
    letters = ascii_uppercase[: len(timelines[0].census.holders) * on_map]
    camps = ["camp_A", "camp_B"] if timelines[0].display.camps else []
    writer.writerow(["side", *SERIES, *(f"hill_{letter}" for letter in letters), *camps])
    for side, timeline in zip(SIDES, timelines, strict=False):
        past, now = timeline.series.figures(), timeline.now()
        table = np.vstack(
            [*(getattr(past, name) for name in SERIES), past.holders, past.camp_a, past.camp_b]
        ).T
        present = [*(getattr(now, name) for name in SERIES), *now.holders, now.camp_a, now.camp_b]
        for row in [*table[past.step < now.step], present]:
            figures = row[: len(SERIES) + len(letters) + len(camps)]
            writer.writerow(
                [side, *(f"{round(float(x), 3) if on_map else x:.12g}" for x in figures)]
            )
