"""Trials as CSV: a row a run, with all that is needed to repeat it."""

import csv
from collections.abc import Iterator
from pathlib import Path

from landscape_ga.core import Work
from landscape_ga.engine import WINNERS
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import as_text, assignments, departures
from landscape_ga.storage.files import replacing
from landscape_ga.trials import Results, Row

MAP_FIELDS = "final_x", "final_y", "best_x", "best_y", "hill"


def _no_formula(name: object) -> object:
    """A spreadsheet would take a map's name that starts like this for a formula."""
    return f"'{name}" if str(name).lstrip().startswith(("=", "+", "-", "@")) else name


def writing_trials(results: Results, path: Path) -> Work[None]:
    plan = results.plan
    fields = [name for name in Row._fields if plan.on_landscapes or name not in MAP_FIELDS]
    place = "map" if plan.on_landscapes else "problem"
    header = ["trial", "configuration", "algorithm", "settings", place, "seed", "budget"]
    total = len(plan.configurations) * len(results.finished)
    with replacing(path) as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow([*header, *fields, "success"])
        for count, line in enumerate(_lines(results, fields)):
            writer.writerow(line)
            if count % 500 == 0:
                yield count / total


def _lines(results: Results, fields: list[str]) -> Iterator[list[object]]:
    plan, problem = results.plan, results.plan.problem
    for index, own in enumerate(plan.configurations):
        settings = plan.unusual(own.algorithm)
        settings |= departures(problem) if isinstance(problem, Objective) else {}
        names = index + 1, own.algorithm.name, " ".join(assignments(settings))
        for trial, record in zip(results.finished.tolist(), results.rows(index), strict=True):
            row, seed = Row(*record.item()), plan.seed_of(trial)
            where = _no_formula(plan.problem_of(0, index).name) if problem else seed
            budget = as_text(plan.budget) if own.partner is None else row.evaluations
            plain = row._asdict() | {
                "found_at": row.found_at if row.found_at > 0 else "",
                "hill": WINNERS[row.hill] if row.hill >= 0 else "",
            }
            figures = (as_text(plain[name]) for name in fields)
            yield [trial + 1, *names, where, seed, budget, *figures, int(row.found_at > 0)]
