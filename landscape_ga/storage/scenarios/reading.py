"""A scenario from JSON. Every field is checked, and no field can name a file or code to run."""

from dataclasses import replace
from pathlib import Path

from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.core import Problem, printable, reading
from landscape_ga.engine import (
    ALGORITHM_NAMES,
    FRACTAL,
    PROBLEM_NAMES,
    PROBLEMS,
    Scenario,
    Start,
    algorithm_for,
    built_in_map,
    can_take_over,
    check_pairing,
    checked_start,
    moment_of,
    sized_for,
)
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.terrain.files import READERS
from landscape_ga.problems.terrain.grid import HIGHEST, LONGEST_SIDE
from landscape_ga.settings import BUDGET, EVALUATIONS, SEED, Settings, Whole, settings_of
from landscape_ga.state import BEAT, EDITED
from landscape_ga.storage.json_values import JsonValue, read_document
from landscape_ga.storage.scenarios.contents import (
    SCENARIO_VERSION,
    STEPS_LATER,
    SavedRun,
    SavedScenario,
)
from landscape_ga.storage.scenarios.populations import STEPS, bug_in, population_in, table_in
from landscape_ga.storage.scenarios.recordings import code_in, function_in, recording_in
from landscape_ga.storage.scenarios.view import view_in

FIELDS = "format", "version", "map", "problem", "seed", "budget", "moment", "view", "start", "runs"


def read_scenario(path: Path) -> SavedScenario:
    with reading(path):
        return scenario_in(read_document(path, {"scenario": SCENARIO_VERSION}))


def scenario_in(entry: JsonValue) -> SavedScenario:
    entry.only(FIELDS)
    if entry["problem"] and entry["map"]:
        entry.fail("has both a map and a problem; keep one")
    problem = _problem(entry["problem"]) if entry["problem"] else _map(entry["map"])
    seed = entry["seed"].read(SEED)
    entries = entry["runs"].items("run", 1, 2) if entry["runs"] else [JsonValue({})]
    with entry["start"].to_blame():
        start = checked_start(problem, entry["start"].value)
    runs = tuple(_run(each, problem, start) for each in entries)
    budget = entry["budget"].read(BUDGET)
    with entry["budget"].to_blame():
        scenario = Scenario(problem, tuple(each.last_rules for each in runs), seed, budget, start)
    moment, when = (
        None,
        entry["moment"].only(["evaluations", "child_waiting", "steps_later", "beat"]),
    )
    if when or any(each.population or each.origin for each in runs):
        moment = moment_of(when["evaluations"].read(EVALUATIONS), when["child_waiting"].flag())
        moment += when["steps_later"].read(STEPS_LATER, 0)
    return SavedScenario(
        scenario, runs, moment, view_in(entry["view"], scenario), when["beat"].read(BEAT, None)
    )


def _problem(entry: JsonValue) -> Problem:
    if entry["own"]:
        return function_in(entry)
    name = entry.only(["name", "settings"])["name"].read(PROBLEM_NAMES)
    return rules_in(entry["settings"], PROBLEMS[name])


def _map(entry: JsonValue) -> Landscape:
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


def _run(entry: JsonValue, problem: Problem, start: Start) -> SavedRun:
    entry.only(["algorithm", "settings", "changes", "founder", "population", "origin", "recording"])
    code = code_in(entry["algorithm"])
    name = None if code else entry["algorithm"].read(ALGORITHM_NAMES, None)
    defaults = Optimiser(code) if code else algorithm_for(problem, name)
    rules = rules_in(entry["settings"], defaults)
    with entry.to_blame():
        rules = sized_for(start, rules)
    changes, step = {0: rules}, 0
    for change in entry["changes"].items("change"):
        step = change.only(["step", "settings"])["step"].read(Whole(step + 1, STEPS.high))
        changes[step] = rules = rules_in(change["settings"], rules)
        if not can_take_over(rules, changes[0]):
            change.fail("cannot change the population's size or its genes")
    with entry.to_blame():
        for each in changes.values():
            check_pairing(problem, each)
    population, origin = (
        population_in(entry[key], rules, problem) if entry[key] else None
        for key in ("population", "origin")
    )
    founder = bug_in(entry["founder"], problem, 1) if entry["founder"] else None
    saved = SavedRun(changes, population, origin, founder)
    return _with_recording(saved, entry["recording"], problem) if entry["recording"] else saved


def _with_recording(saved: SavedRun, entry: JsonValue, problem: Problem) -> SavedRun:
    entry.only(["last_step", "error", "ending", "answers", "clipped", "fitness", "generations"])
    if not (problem.own_code or any(each.own_code for each in saved.changes.values())):
        entry.fail("belongs to own code, and this run has none")
    return replace(
        saved,
        recording=recording_in(entry, problem, saved.changes[0]),
        last_step=entry["last_step"].read(STEPS, None),
        error=printable(entry["error"].text(2000)) if entry["error"] else "",
    )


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
