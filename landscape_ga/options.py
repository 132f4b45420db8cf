"""From --algorithm, --population, --set, --sweep and --against to the algorithms to run."""

import re
import sys
from typing import Any

from landscape_ga.core import Algorithm, InputError
from landscape_ga.runs.catalogue import DEFAULT_ALGORITHM, algorithm_named
from landscape_ga.runs.trials.plan import sweep
from landscape_ga.settings import settings_of, values_of, with_setting

Assignments = list[tuple[str, str]]


def algorithms_from(options: dict[str, Any]) -> list[Algorithm]:
    """The one asked for, or its sweep, and then the rivals."""
    size = [("population", options["population"])] if "population" in options else []
    settings = _assignments(_given(options, "set"), "--set")
    sweeps = _assignments(options.get("sweep", []), "--sweep")
    for keys in [key for key, _ in size + settings], [key for key, _ in sweeps]:
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise InputError(f"{twice} is given twice; give it once")

    def named(name: str) -> Algorithm:
        algorithm = algorithm_named(name)
        return algorithm if algorithm.baseline else _with(algorithm, size)

    default = named(DEFAULT_ALGORITHM.name)
    first = _with(named(options.get("algorithm", default.name)), settings)
    algorithms = sweep(first, {key: values.split(",") for key, values in sweeps})
    for rival in _given(options, "against"):
        differences = _assignments([rival], "--against") if "=" in rival else []
        algorithms.append(_with(first, differences) if differences else named(rival))
    unpaired = all(each.baseline for each in algorithms) and "budget" not in options
    if options["command"] == "trials" and unpaired:
        algorithms.append(default)  # someone has to say how many evaluations a baseline gets
    for key in _idle_settings(algorithms):
        note(f"{key} has no effect under these rules")
    return algorithms


def note(text: str) -> None:
    print(f"landscape-ga: note: {text}", file=sys.stderr)


def _given(options: dict[str, Any], name: str) -> list[str]:
    """Before the command, and after it."""
    return [*options.get(f"{name}_early", []), *options.get(f"{name}_late", [])]


def _assignments(texts: list[str], option: str) -> Assignments:
    """Each text may hold several, with spaces or commas between them."""
    found = []
    for text in filter(None, map(str.strip, texts)):
        for assignment in re.split(r"[,\s]+(?=[\w-]+=)", text):
            key, equals, value = assignment.partition("=")
            if not equals:
                raise InputError(f"{option} takes KEY=VALUE, such as removal=worst, not {text!r}")
            found.append((key.strip().lower().replace("-", "_"), value))
    return found


def _with(algorithm: Algorithm, assignments: Assignments) -> Algorithm:
    for key, value in assignments:
        algorithm = with_setting(algorithm, key, value)
    return algorithm


def _idle_settings(algorithms: list[Algorithm]) -> list[str]:
    """Those that were changed, but matter to none of the algorithms."""
    changed = [
        (key, setting.applies(algorithm))
        for algorithm in algorithms
        for key, setting in settings_of(algorithm).items()
        if values_of(algorithm)[key] != setting.default
    ]
    return sorted({key for key, _ in changed} - {key for key, matters in changed if matters})
