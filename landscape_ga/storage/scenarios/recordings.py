"""Own code in a scenario: its names and its recording. Nothing here can be run."""

import sys
from array import array
from collections.abc import Iterator
from itertools import batched
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.algorithms.recording_search import LONGEST_NOTE
from landscape_ga.core import Array, OwnCode, Problem, Recording, printable
from landscape_ga.core.own_code import numbers_in
from landscape_ga.core.recording import MOST_NUMBERS, Populations
from landscape_ga.problems.displays.survey import COARSEST, FINEST, is_surface
from landscape_ga.problems.objectives.own import Function
from landscape_ga.settings import Choice, Real
from landscape_ga.storage.json_values import JsonValue

ENDINGS = Choice.among(["returned", "budget", "optimum", "error"])
PER_LINE = 1000
LARGEST = sys.float_info.max


def code_fields(value: object) -> object:
    """A setting or an algorithm's name as it is; of own code, only what it was called."""
    return {"own": value.name} if isinstance(value, OwnCode) else value


def code_in(entry: JsonValue) -> OwnCode | None:
    if not isinstance(entry.value, dict):
        return None
    return OwnCode(None, printable(entry.only(["own"])["own"].text(300)))


def function_fields(function: Function) -> dict[str, Any]:
    rows = () if function.survey is None else function.survey
    return {
        "own": function.code.name,
        "bounds": function.space.bounds,
        "whole": bool(function.space.whole),
        "minimise": function.sign < 0,
        "optimum": None if function.optimum is None else float(function.optimum),
        "survey": (
            [float(f"{each:.7g}") if each > -1e308 else None for each in row] for row in rows
        ),
    }


def function_in(entry: JsonValue) -> Function:
    entry.only(["own", "bounds", "whole", "minimise", "optimum", "survey"])
    code = OwnCode(None, printable(entry["own"].text(300)))
    optimum = entry["optimum"].read(Real(-LARGEST, LARGEST), None)
    flags = {key: entry[key].flag() for key in ("minimise", "whole")}
    with entry.to_blame():
        function = Function(code, entry["bounds"].value, optimum=optimum, **flags)
    if is_surface(function) and (rows := entry["survey"].items("row", 0, FINEST)):
        lines = [each.value if isinstance(each.value, list) else [] for each in rows]
        filled = [[-LARGEST if each is None else each for each in line] for line in lines]
        if len(rows) < COARSEST or None in (
            survey := [numbers_in(each, len(rows)) for each in filled]
        ):
            entry["survey"].fail("must be a square table of numbers")
        function.survey = np.array(survey)
    return function


def recording_fields(recording: Recording) -> dict[str, Any]:
    populations = recording.populations
    reports = (
        [end, populations.ids(index).tolist(), note, populations.ellipses.get(index)]
        for index, (end, note) in enumerate(zip(populations.ends, populations.notes, strict=True))
    )
    return {
        "ending": recording.ending or None,
        "answers": _lines(recording.answers),
        "clipped": _lines(recording.clipped),
        "fitness": _lines(recording.values),
        "generations": reports,
    }


def _lines(numbers: array[Any]) -> Iterator[tuple[Any, ...]]:
    yield from batched(numbers, PER_LINE, strict=False)


def recording_in(entry: JsonValue, problem: Problem, rules: Algorithm) -> Recording:
    recording = Recording(problem, 0)
    for key, numbers in ("answers", recording.answers), ("clipped", recording.clipped):
        _read_numbers(entry[key], numbers)
    _read_numbers(entry["fitness"], recording.values)
    if isinstance(rules, Optimiser):
        recording.ending = entry["ending"].read(ENDINGS, "")
        _check_evaluations(entry, recording, problem)
        for each in entry["generations"].items("generation", 0, MOST_NUMBERS):
            _read_generation(each, recording.populations, len(recording.values))
    return recording


def _read_numbers(entry: JsonValue, numbers: array[Any]) -> None:
    kind = "whole numbers" if numbers.typecode == "q" else "finite numbers"
    try:
        for line in entry.items("line", 0, MOST_NUMBERS):
            numbers.fromlist(line.value)
    except TypeError, OverflowError:
        entry.fail(f"must be lists of {kind}")
    if not np.isfinite(numbers).all():
        entry.fail(f"must be lists of {kind}")


def _check_evaluations(entry: JsonValue, recording: Recording, problem: Problem) -> None:
    """Each point lies within the bounds, and has the fitness that the problem gives it."""
    space, fitness = problem.space, np.array(recording.values)
    if len(recording.answers) != space.variables * len(fitness):
        entry["answers"].fail(f"must have {space.variables} numbers for each fitness")
    if bool(recording.ending) != bool(len(fitness)):
        entry.fail("must have both evaluations and an ending")
    points: Array = np.array(recording.answers).reshape(-1, space.variables)
    if (points < space.low).any() or (points > space.high - space.whole).any():
        entry["answers"].fail("has a point outside the bounds")
    for start in range(0, 0 if problem.own_code else len(points), PER_LINE):
        said, true = fitness[start:][:PER_LINE], problem.fitness_of(points[start:][:PER_LINE])
        if len(wrong := np.flatnonzero(~np.isclose(said, true, 1e-9, 1e-9))):
            figures = (f"{problem.value(each[wrong[0]]):g}" for each in (said, true))
            fault = "gives evaluation {:,} as {}, but there it is {}"
            entry.fail(fault.format(start + wrong[0] + 1, *figures))


def _read_generation(entry: JsonValue, populations: Populations, evaluations: int) -> None:
    match entry.value:
        case [int(end), [_, *_] as ids, str(note), ellipse] if (
            (populations.ends[-1] if populations else 0) < end <= evaluations
            and all(type(each) is int and 0 < each <= end for each in ids)
            and (ellipse is None or numbers_in(ellipse, 5))
        ):
            populations.add(end, ids, sys.intern(printable(note[:LONGEST_NOTE])), ellipse)
        case _:
            entry.fail("must be [evaluations, [ids of bugs measured by then], note, ellipse]")
