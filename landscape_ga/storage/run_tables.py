"""A run as CSV, up to its present moment: its births, or the series behind its charts."""

import csv
from itertools import batched
from string import ascii_uppercase
from typing import TextIO

import numpy as np

from landscape_ga.core import Work
from landscape_ga.engine import SIDES, Run
from landscape_ga.engine.births import birth_columns, birth_rows
from landscape_ga.replay import Timeline

SERIES = ("step", "evaluations", "best_ever", "best_alive", "mean", "spread", "variance")
ROWS = 100  # written at a time


def writing_births(until: Run, file: TextIO) -> Work[None]:
    writer, steps, run = csv.writer(file, lineterminator="\n"), until.steps, until.anew()
    writer.writerow(birth_columns(run.problem))
    yield from run.scattering()
    for rows in batched(birth_rows(run, steps), ROWS, strict=False):
        writer.writerows(rows)
        yield run.steps / (steps or 1)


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
