"""Trials as a table: a row a run, with all that is needed to repeat it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from landscape_ga.engine import WINNERS
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import assignments, departures
from landscape_ga.trials.plan import Plan
from landscape_ga.trials.trial import Row

if TYPE_CHECKING:
    from landscape_ga.trials.results import Results

MAP_FIELDS = "final_x", "final_y", "best_x", "best_y", "hill"


def _fields(plan: Plan) -> list[str]:
    return [name for name in Row._fields if plan.on_landscapes or name not in MAP_FIELDS]


def run_columns(plan: Plan) -> list[str]:
    place = "map" if plan.on_landscapes else "problem"
    header = ["trial", "configuration", "algorithm", "settings", place, "seed", "budget"]
    return [*header, *_fields(plan), "success"]


def run_rows(results: Results) -> Iterator[list[Any]]:
    plan, problem, fields = results.plan, results.plan.problem, _fields(results.plan)
    for index, own in enumerate(plan.configurations):
        settings = plan.unusual(own.algorithm)
        settings |= departures(problem) if isinstance(problem, Objective) else {}
        names = index + 1, own.algorithm.name, " ".join(assignments(settings))
        for trial, record in zip(results.finished.tolist(), results.rows(index), strict=True):
            row, seed = Row(*record.item()), plan.seed_of(trial)
            where = plan.problem_of(0, index).name if problem else seed
            budget = plan.budget if own.partner is None else row.evaluations
            plain = row._asdict() | {
                "found_at": int(row.found_at) if row.found_at > 0 else None,
                "hill": WINNERS[row.hill] if row.hill >= 0 else None,
            }
            figures = (plain[name] for name in fields)
            yield [trial + 1, *names, where, seed, budget, *figures, int(row.found_at > 0)]
