"""A run as CSV: a row a bug, in order of birth."""

import csv
from typing import TextIO

from landscape_ga.core import Born, Bug
from landscape_ga.runs.run import Run

HEADER = ("id", "parent_a", "parent_b", "x", "y", "height", "removed")


def finish_with_log(run: Run, file: TextIO) -> None:
    """Take a run that has not begun to its end, writing as it goes."""
    write = csv.writer(file, lineterminator="\n").writerow
    write(HEADER)
    for founder in run.founders:
        write((founder.id, None, None, *founder.genome, founder.fitness, None))
    child: Bug
    while event := run.step():
        if isinstance(event, Born):
            child, (mother, father) = event.child, event.parents
        else:
            write((child.id, mother.id, father.id, *child.genome, child.fitness, event.bug.id))
