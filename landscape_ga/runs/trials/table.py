"""Trials as CSV: a row a run, with all that is needed to repeat it."""

import csv
from pathlib import Path
from string import ascii_uppercase
from typing import TextIO

from landscape_ga.files import replacing
from landscape_ga.runs.jobs import Work
from landscape_ga.runs.trials.results import Results
from landscape_ga.runs.trials.trial import Row
from landscape_ga.settings import as_text, assignments, departures

HEADER = (
    "trial",
    "configuration",
    "algorithm",
    "settings",
    "map",
    "seed",
    "budget",
    *Row._fields,
    "success",
)


def _no_formula(name: object) -> object:
    """A spreadsheet would take a map's name that starts like this for a formula."""
    return f"'{name}" if str(name).lstrip().startswith(("=", "+", "-", "@")) else name


def writing_trials(results: Results, path: Path) -> Work[None]:
    with replacing(path) as file:
        yield from _writing(results, file)


def _writing(results: Results, file: TextIO) -> Work[None]:
    plan, finished = results.plan, results.finished
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(HEADER)
    for index, own in enumerate(plan.configurations):
        names = index + 1, own.algorithm.name, " ".join(assignments(departures(own.algorithm)))
        for count, (trial, record) in enumerate(
            zip(finished.tolist(), results.rows(index), strict=True)
        ):
            row, seed = Row(*record.item()), plan.seed_of(trial)
            where = _no_formula(plan.landscape.name) if plan.landscape else seed
            budget = as_text(plan.budget) if own.partner is None else row.evaluations
            plain = row._asdict() | {
                "stopped": record["stopped"].decode(),
                "found_at": row.found_at or "",
                "hill": ascii_uppercase[row.hill] if row.hill >= 0 else "",
            }
            writer.writerow(
                (trial + 1, *names, where, seed, budget, *plain.values(), int(row.found_at > 0))
            )
            if count % 500 == 0:
                yield (index + count / len(finished)) / len(plan.configurations)
