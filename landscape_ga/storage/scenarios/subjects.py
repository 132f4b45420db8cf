"""A problem and an algorithm in a scenario, read and written: for runs, trials and tally."""

from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.core import Problem, printable
from landscape_ga.engine import (
    ALGORITHM_NAMES,
    FRACTAL,
    PROBLEM_NAMES,
    PROBLEMS,
    algorithm_for,
    built_in_map,
)
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.problems.objectives.own import Function
from landscape_ga.problems.terrain.files import READERS
from landscape_ga.problems.terrain.grid import HIGHEST, LONGEST_SIDE
from landscape_ga.settings import Settings, settings_of, values_of
from landscape_ga.state import EDITED
from landscape_ga.storage.json_values import JsonValue
from landscape_ga.storage.scenarios.populations import table_in
from landscape_ga.storage.scenarios.recordings import (
    code_fields,
    code_in,
    function_fields,
    function_in,
)

Fields = dict[str, Any]


def problem_in(entry: JsonValue) -> Problem:
    """From the field `map` or `problem`."""
    if entry["problem"] and entry["map"]:
        entry.fail("has both a map and a problem; keep one")
    return _problem(entry["problem"]) if entry["problem"] else map_in(entry["map"])


def algorithm_in(entry: JsonValue, problem: Problem) -> Algorithm:
    """From the fields `algorithm` and `settings`."""
    code = code_in(entry["algorithm"])
    name = None if code else entry["algorithm"].read(ALGORITHM_NAMES, None)
    return rules_in(entry["settings"], Optimiser(code) if code else algorithm_for(problem, name))


def algorithm_fields(algorithm: Algorithm) -> Fields:
    is_own = isinstance(algorithm, Optimiser) and algorithm.own_code
    return {
        "algorithm": code_fields(algorithm.own_code[0]) if is_own else algorithm.name,
        "settings": {key: code_fields(value) for key, value in values_of(algorithm).items()},
    }


def _problem(entry: JsonValue) -> Problem:
    if entry["own"]:
        return function_in(entry)
    name = entry.only(["name", "settings"])["name"].read(PROBLEM_NAMES)
    return rules_in(entry["settings"], PROBLEMS[name])


def map_in(entry: JsonValue) -> Landscape:
    if isinstance(entry.value, dict):
        name = printable(entry.only(["name", "heights"])["name"].text(1000))
        heights = table_in(entry["heights"], "rows of equal length")
        if min(heights.shape) < 2 or max(heights.shape) > LONGEST_SIDE:
            entry["heights"].fail(f"must have 2 to {LONGEST_SIDE:,} rows and columns")
        if heights.min() < 0 or heights.max() > HIGHEST:
            entry["heights"].fail(f"must lie between 0 and {HIGHEST:,}")
        is_own = Path(name).suffix.lower() in READERS or name.endswith(EDITED)
        return Landscape(heights, name if is_own else name + EDITED)  # it cannot pose as map 28
    name = str(entry.value)
    with entry.to_blame():
        landscape = built_in_map(name)
    if FRACTAL in name.lower() or not landscape:
        entry.fail("must be a seed, SEED:LEVELS, the name of a preset, or a name with heights")
    return landscape


def rules_in[Owner: Settings](entry: JsonValue, before: Owner) -> Owner:
    """Settings that are left out stay as they were."""
    settings = settings_of(before)
    given = entry.only(settings).value or {}
    values = {
        key: (settings[key].parameters and code_in(entry[key])) or entry[key].read(settings[key])
        for key in given
    }
    with entry.to_blame():
        return replace(before, **values)


def problem_fields(problem: Problem) -> Fields:
    if isinstance(problem, Function):
        return {"problem": function_fields(problem)}
    if isinstance(problem, Objective):
        return {"problem": {"name": problem.name, "settings": values_of(problem)}}
    assert isinstance(problem, Landscape)
    own_map = {
        "name": PurePath(str(problem.name)).name,  # the folders are nobody else's business
        "heights": map(np.ndarray.tolist, problem.heights),
    }
    return {"map": problem.name if problem.built_in else own_map}
