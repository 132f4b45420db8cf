"""What the commands share in printing: JSON, tables and the name of a problem."""

import json
from collections.abc import Sequence
from typing import Any

from landscape_ga.core import Problem
from landscape_ga.engine import Student
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import assignments, values_of

WIDTH = 96


def name_of(problem: Problem) -> str:
    return str(problem.own_code[0] if problem.own_code else problem.name)


def subject_data(problem: Problem | None) -> dict[str, Any]:
    if not isinstance(problem, Objective):
        return {"map": problem.name if problem else "fresh"}
    return {
        "problem": name_of(problem),
        "problem_settings": values_of(problem),
        "minimised": problem.sign < 0,
    }


def subject_words(problem: Problem) -> str:
    if not isinstance(problem, Objective):
        return f"map {problem.name}"
    return " ".join([name_of(problem), *assignments(values_of(problem))])


def as_json(data: Any) -> str:
    """JSON has no infinity, so a value that is not finite becomes null."""
    return json.dumps(json.loads(json.dumps(data, default=str), parse_constant=lambda _: None))


def aligned(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in table]


def student_data(student: Student | None) -> dict[str, Any]:
    return {"student": student.name} if student else {}
