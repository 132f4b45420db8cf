"""A run as CSV: a row a bug, in order of birth."""

import csv
from typing import TextIO

from landscape_ga.core import Born, Bug, Removed
from landscape_ga.runs.run import Run

HEADER = ("id", "parent_a", "parent_b", "x", "y", "height", "removed")


def finish_with_log(run: Run, file: TextIO) -> None:
    """Take a run that has not begun to its end, writing as it goes."""
    writer = csv.writer(file, lineterminator="\n")

    def write(bug: Bug, parent_ids: tuple[object, ...] = ("", ""), removed: object = "") -> None:
        writer.writerow((bug.id, *parent_ids, *bug.genome, bug.fitness, removed))

    writer.writerow(HEADER)
    for founder in run.founders:
        write(founder)
    while event := run.step():
        if isinstance(event, Born):
            birth = event
        elif isinstance(event, Removed):
            write(birth.child, (birth.parents[0].id, birth.parents[1].id), event.bug.id)
        else:
            write(event.bug)
