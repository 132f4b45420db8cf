"""A scenario's trials with their results, and its tally of wins, read and written."""

from collections.abc import Iterator
from math import inf, isfinite, nan
from typing import Any

from landscape_ga.core import Problem
from landscape_ga.engine import WINNERS, checked_start
from landscape_ga.problems.displays.display import NO_MAP
from landscape_ga.settings import BUDGET, EVALUATIONS, SEED, Choice
from landscape_ga.state.tally import Winners
from landscape_ga.storage.json_values import JsonValue
from landscape_ga.storage.scenarios.subjects import (
    Fields,
    algorithm_fields,
    algorithm_in,
    map_in,
    problem_fields,
    problem_in,
)
from landscape_ga.trials import LARGEST, TRIALS, Plan, Results, Row
from landscape_ga.trials.plan import MOST_CONFIGURATIONS, MOST_RUNS
from landscape_ga.trials.results import CHECKS

NOT_FINITE = {"inf": inf, "-inf": -inf, "nan": nan}  # JSON has no such numbers
FIELDS = "count", "seed", "budget", "fresh_maps", "map", "problem", "duels", "start", "of", "runs"


def trials_fields(results: Results, on_show: Problem) -> Fields:
    """They name their problem only if it is no longer the one on show."""
    plan = results.plan
    is_elsewhere = plan.problem and not plan.problem.is_same_as(on_show)
    return {
        "count": plan.trials,
        "seed": plan.seed,
        "budget": plan.budget,
        "fresh_maps": plan.problem is None,
        **(problem_fields(plan.problem) if plan.problem and is_elsewhere else {}),
        "duels": [each.name for each in plan.variants],
        "start": plan.start or None,
        "of": map(algorithm_fields, plan.algorithms),
        "runs": _runs(results),
    }


def _runs(results: Results) -> Iterator[list[Any]]:
    for trial in results.finished.tolist():
        for index in range(len(results.plan.configurations)):
            row, curve = results.saved(index, trial)
            cells = (
                str(each) if isinstance(each, float) and not isfinite(each) else each
                for each in row
            )
            yield [trial + 1, index + 1, *cells, curve]


def trials_in(entry: JsonValue, on_show: Problem) -> Results:
    entry.only(FIELDS)
    own = problem_in(entry) if entry["map"] or entry["problem"] else on_show
    problem = None if entry["fresh_maps"].flag() else own
    entries = entry["of"].items("configuration", 1, MOST_CONFIGURATIONS)
    algorithms = [
        algorithm_in(each.only(["algorithm", "settings"]), problem or NO_MAP) for each in entries
    ]
    duels = [map_in(each) for each in entry["duels"].items("duel", 0, MOST_CONFIGURATIONS)]
    sizes = entry["count"].read(TRIALS), entry["seed"].read(SEED), entry["budget"].read(BUDGET)
    with entry.to_blame():
        start = checked_start(own, entry["start"].value)
        results = Results(Plan(problem, algorithms, *sizes, start=start, variants=duels))
    count, seen = len(results.plan.configurations), set[tuple[int, int]]()
    for each in entry["runs"].items("run", 1, MOST_RUNS):
        trial, index, row, curve = _run(each)
        if not (0 < trial <= results.plan.trials and 0 < index <= count):
            each.fail("belongs to none of these trials")
        results.restore(index - 1, trial - 1, row, curve)
        seen.add((trial, index))
    if len(seen) != count * len(results.finished):
        entry["runs"].fail("must have every configuration of each trial")
    return results


def _run(entry: JsonValue) -> tuple[int, int, Row, list[tuple[int, float]]]:
    match entry.value:
        case [int(trial), int(index), *cells, list(curve)] if len(cells) == len(Row._fields):
            row = Row._make(map(_cell, cells, Row.__annotations__.values(), strict=True))
            is_good = None not in row and row.evaluations > 0 and -1 <= row.hill < len(WINNERS)
            if is_good and all(map(_is_step, curve)):
                return trial, index, row, curve
    return entry.fail(f"must be [trial, configuration, {', '.join(Row._fields)}, curve]")


def _cell(value: Any, kind: type) -> Any:
    """None if it is not of that kind."""
    if kind is float and isinstance(value, str):
        return NOT_FINITE.get(value)
    if type(value) is int and kind is not str:
        return value if -1e9 <= value <= EVALUATIONS.high else None
    return value if type(value) is kind else None


def _is_step(step: object) -> bool:
    match step:
        case [int(place), int(value) | float(value)]:
            return 0 <= place < len(CHECKS) and abs(value) < 2 * LARGEST
    return False


def tally_fields(tally: Winners) -> Iterator[Fields]:
    for (algorithm, start), winners in tally.items():
        yield algorithm_fields(algorithm) | {"start": start or None, "wins": [*winners.items()]}


def tally_in(entry: JsonValue, problem: Problem) -> Winners:
    tally: Winners = {}
    for each in entry.items("tally"):
        algorithm = algorithm_in(each.only(["algorithm", "settings", "start", "wins"]), problem)
        with each["start"].to_blame():
            winners = tally.setdefault((algorithm, checked_start(problem, each["start"].value)), {})
        for win in each["wins"].items("win"):
            seed, hill = win.items("value", 2, 2)
            winners[seed.read(SEED)] = hill.read(Choice.among(WINNERS))
    return tally
