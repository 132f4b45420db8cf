"""A scenario from JSON. Every field is checked, and no field can name a file or code to run."""

from dataclasses import replace
from pathlib import Path

from landscape_ga.core import Problem, printable, reading
from landscape_ga.engine import (
    Scenario,
    Start,
    Student,
    can_take_over,
    check_pairing,
    checked_start,
    moment_of,
    sized_for,
)
from landscape_ga.settings import BUDGET, EVALUATIONS, SEED, Whole
from landscape_ga.state import BEAT
from landscape_ga.storage.json_values import JsonValue, read_document
from landscape_ga.storage.scenarios.contents import (
    SCENARIO_VERSION,
    STEPS_LATER,
    SavedRun,
    SavedScenario,
)
from landscape_ga.storage.scenarios.populations import STEPS, bug_in, population_in
from landscape_ga.storage.scenarios.recordings import recording_in
from landscape_ga.storage.scenarios.subjects import algorithm_in, problem_in, rules_in
from landscape_ga.storage.scenarios.trials import tally_in, trials_in
from landscape_ga.storage.scenarios.view import view_in

FIELDS = "format", "version", "map", "problem", "seed", "budget", "moment", "view", "start", "runs"


def read_scenario(path: Path) -> SavedScenario:
    with reading(path):
        return scenario_in(read_document(path, {"scenario": SCENARIO_VERSION}))


def scenario_in(entry: JsonValue) -> SavedScenario:
    entry.only([*FIELDS, "student", "tally", "trials"])
    problem = problem_in(entry)
    seed = entry["seed"].read(SEED)
    entries = entry["runs"].items("run", 1, 2) if entry["runs"] else [JsonValue({})]
    with entry["start"].to_blame():
        start = checked_start(problem, entry["start"].value)
    runs = tuple(_run(each, problem, start) for each in entries)
    budget = entry["budget"].read(BUDGET)
    name = entry["student"].text(1000) if entry["student"] else None
    with entry["student"].to_blame():
        student = Student.named(name) if name else None
    with entry["budget"].to_blame():
        algorithms = tuple(each.last_rules for each in runs)
        scenario = Scenario(problem, algorithms, seed, budget, start, student)
    moment, when = (
        None,
        entry["moment"].only(["evaluations", "child_waiting", "steps_later", "beat"]),
    )
    if when or any(each.population or each.origin for each in runs):
        moment = moment_of(when["evaluations"].read(EVALUATIONS), when["child_waiting"].flag())
        moment += when["steps_later"].read(STEPS_LATER, 0)
    view, beat = view_in(entry["view"], scenario), when["beat"].read(BEAT, None)
    trials = trials_in(entry["trials"], problem) if entry["trials"] else None
    return SavedScenario(
        scenario, runs, moment, view, beat, tally_in(entry["tally"], problem), trials
    )


def _run(entry: JsonValue, problem: Problem, start: Start) -> SavedRun:
    entry.only(["algorithm", "settings", "changes", "founder", "population", "origin", "recording"])
    rules = algorithm_in(entry, problem)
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
