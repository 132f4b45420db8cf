"""From the options to what they ask for: a scenario and its algorithms."""

import re
import sys
from contextlib import AbstractContextManager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.cli.arguments import COMMANDS
from landscape_ga.core import InputError, Problem, in_quotes
from landscape_ga.engine import (
    CONTEST_BUGS,
    FRACTAL,
    LEFT,
    PROBLEM_NAMES,
    PROBLEMS,
    TWIN,
    OwnFile,
    Scenario,
    Student,
    algorithm_for,
    algorithm_named,
    check_code,
    evaluations_at,
    idle_settings,
    is_made_for_contest,
    is_python,
    load_file,
    map_named,
    means_twin,
    own_settings,
    with_own_settings,
)
from landscape_ga.problems.duel import Duel, DuelSettings
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.terrain.files import READERS
from landscape_ga.settings import BUDGET, SEED, fresh_seed, settings_of, with_settings
from landscape_ga.storage.json_values import is_document
from landscape_ga.storage.scenarios.contents import SavedRun, SavedScenario
from landscape_ga.storage.scenarios.reading import read_scenario
from landscape_ga.trials import sweep, sweep_duel

Options = dict[str, Any]
Assignments = list[tuple[str, str]]
RULE_OPTIONS = {"problem", "algorithm", "population", "set", "against"}


def saved_from(options: Options) -> tuple[SavedScenario, str]:
    """The scenario file, if any, as the options change it; and a report on a map's file."""
    options["own_files"] = _own_files(options)
    file = _scenario_file(options["scenario"]) if "scenario" in options else None
    seed = file.scenario.seed if file else fresh_seed()
    seed = SEED.parse("seed", options["seed"]) if "seed" in options else seed
    student = file.scenario.student if file else None
    if "student" in options:
        if "seed" in options:
            raise InputError("--student and --seed each give the seed; give one of them")
        options["student"] = student = Student.named(options["student"])
        seed = student.seed
    settings = _assignments(options.get("set", []), "--set")
    problem, report = _problem(options, file.scenario.problem if file else None, settings)
    if file and not problem.is_same_as(file.scenario.problem) and "algorithm" not in options:
        check_code(*file.scenario.algorithms)
    kept = file.scenario.on(problem) if file else None
    budget = kept.budget if kept else None
    budget = BUDGET.parse("budget", options["budget"]) if "budget" in options else budget
    rules = [each for each in settings if each[0] not in _own_keys(problem)]
    founders = kept.founders if kept else ()
    if founders and "population" in options:
        note("--population replaces the scenario's own founders with scattered ones")
        founders = ()
    if _wants_contest(options, problem) and not (file or "population" in dict(rules)):
        options = {"population": str(CONTEST_BUGS)} | options
    algorithms = _algorithms(options, problem, rules, kept.algorithms if kept else (), budget)
    saved = SavedScenario.new(Scenario(problem, tuple(algorithms), seed, budget, founders, student))
    view = file.view if file else saved.view
    if not (file and problem.is_same_as(file.scenario.problem)):
        speed = view.speed if isinstance(problem, Landscape) else saved.view.speed
        view = replace(view, zoom=None, guesses=(), schema="", speed=speed)
        view.contest = is_made_for_contest(problem)
    saved = replace(saved, view=replace(view, chosen=None, side=LEFT))
    saved = _with_past(saved, file, options) if file else saved
    view = replace(saved.view)
    view.close_up |= "close_up" in options
    view.other_children |= "other_children" in options
    return replace(saved, view=view), report


def prints_aside(options: Options) -> AbstractContextManager[object]:
    """What a user's code prints must not get into JSON."""
    return redirect_stdout(sys.stderr if "json" in options else sys.stdout)


def _own_files(options: Options) -> dict[str, OwnFile]:
    """By their names as they were typed. Each is run once."""
    parts: dict[str, list[str]] = {}
    named = [(options.get(part, ""), part) for part in ("problem", "algorithm")]
    for name, part in [*named, *((rival, "algorithm") for rival in options.get("against", []))]:
        if is_python(name):
            parts.setdefault(name, []).append(part)
    with prints_aside(options):
        return {name: load_file(Path(name), wanted) for name, wanted in parts.items()}


def _problem(options: Options, saved: Problem | None, settings: Assignments) -> tuple[Problem, str]:
    if "map" in options and "problem" in options:
        raise InputError("--map and --problem each say what is searched; give one of them")
    name = options.get("map", "" if saved or "problem" in options else FRACTAL)
    if (student := options.get("student")) and name.lower() in (FRACTAL, TWIN):
        return student.twin_peaks if means_twin(name) else student.map, ""
    if "map" in options or not (saved or "problem" in options):
        terrain = map_named(options.get("map", FRACTAL))
        if report := terrain.report() if terrain.notes else "":
            note(report)
        problem: Problem = terrain.landscape
    elif own_file := options["own_files"].get(options.get("problem")):
        problem, report = own_file.problem, ""
    else:
        name = (
            PROBLEM_NAMES.parse("--problem", options["problem"]) if "problem" in options else None
        )
        problem = saved if saved and name in (None, saved.name) else PROBLEMS[str(name)]
        report = ""
    own = {key: text for key, text in settings if key in _own_keys(problem)}
    return with_own_settings(problem, own) if own else problem, report


def _wants_contest(options: Options, problem: Problem) -> bool:
    """A duel's name must be enough to repeat a run, so only the window gives it more bugs."""
    return means_twin(options.get("map", "")) or (
        isinstance(problem, Duel) and not options["command"]
    )


def duels_from(options: Options, problem: Problem) -> list[Problem]:
    """Those that --sweep asks for."""
    sweeps = _assignments(options.get("sweep", []), "--sweep")
    own = {key: values.split(",") for key, values in sweeps if key in _own_keys(problem)}
    return sweep_duel(problem, own) if own else []


def _own_keys(problem: Problem) -> list[str]:
    return list(settings_of(own)) if (own := own_settings(problem)) else []


def _scenario_file(name: str) -> SavedScenario:
    path = Path(name)
    if is_python(path) and not is_document(path):
        raise InputError(
            f"{in_quotes(name)} is no scenario; to run it, put --algorithm or --problem first"
        )
    if path.suffix.lower() in READERS and not is_document(path):
        raise InputError(
            f"{in_quotes(name)} is no scenario; to open it as terrain, put --map before it"
        )
    if not (path.suffix or path.exists()):
        raise InputError(
            f"{in_quotes(name)} is neither a command ({', '.join(COMMANDS)}) nor a scenario file"
        )
    return read_scenario(path)


def _with_past(saved: SavedScenario, file: SavedScenario, options: Options) -> SavedScenario:
    """As much of the file's own run as the options leave true."""
    if RULE_OPTIONS & set(options) or options["command"] == "trials":
        if any(len(saved_run.changes) > 1 for saved_run in file.runs):
            note("the scenario changes its rules midway; its last rules are used from the start")
        return saved
    new, old = saved.scenario, file.scenario
    same_path = new.seed == old.seed and new.problem.is_same_as(old.problem)
    in_budget = new.budget_of(file.sides[0]) >= evaluations_at(file.moment or 0)
    if same_path and (in_budget or new.budget == old.budget):
        return replace(file, scenario=new)
    return replace(saved, runs=tuple(SavedRun(each.changes) for each in file.runs))


def _algorithms(
    options: Options,
    problem: Problem,
    settings: Assignments,
    saved: tuple[Algorithm, ...],
    budget: int | None,
) -> list[Algorithm]:
    """The algorithm asked for, or its sweep, and then the rivals."""
    size = [("population", options["population"])] if "population" in options else []
    sweeps = _assignments(options.get("sweep", []), "--sweep")
    if isinstance(problem, Duel):
        sweeps = [each for each in sweeps if each[0] not in _own_keys(problem)]
    for key, _ in [*settings, *sweeps]:
        if key in settings_of(DuelSettings()):
            raise InputError(f"{key} belongs to the duel; give --map duel")
        if owners := [name for name, each in PROBLEMS.items() if key in settings_of(each)]:
            raise InputError(
                f"{key} belongs to a problem; give it one value with --set, and a --problem that "
                f"has it: {', '.join(owners)}"
            )
    for keys in [key for key, _ in size + settings], [key for key, _ in sweeps]:
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise InputError(f"{twice} is given twice; give it once")

    def sized(algorithm: Algorithm) -> Algorithm:
        return with_settings(algorithm, dict(size)) if algorithm.is_sized else algorithm

    def named(name: str) -> Algorithm:
        return (
            options["own_files"][name].algorithm
            if is_python(name)
            else algorithm_named(problem, name)
        )

    first, *others = saved or [algorithm_for(problem)]
    if (name := options.get("algorithm")) and (is_python(name) or named(name).name != first.name):
        first = named(name)
    first = with_settings(first, dict(size + settings if first.is_sized else settings))
    algorithms = sweep(first, {key: values.split(",") for key, values in sweeps})
    for rival in options.get("against", []):
        if "=" in rival and not is_python(rival):
            algorithms.append(with_settings(first, dict(_assignments([rival], "--against"))))
        else:
            algorithms.append(sized(named(rival)))
    is_trials = options["command"] == "trials"
    if is_trials or "against" not in options:
        algorithms += map(sized, others)
    if not is_trials and len(algorithms) > 2:
        raise InputError("a race has two sides: give --against once, or use 'landscape-ga trials'")
    if is_trials and all(each.baseline for each in algorithms) and not budget:
        algorithms.append(sized(algorithm_for(problem)))  # it says how long a baseline may run
    for key in idle_settings(problem, algorithms) if settings or sweeps or not saved else []:
        note(f"{key} has no effect under these rules")
    return algorithms


def note(text: str) -> None:
    print(f"landscape-ga: note: {text}", file=sys.stderr)


def _assignments(texts: list[str], option: str) -> Assignments:
    """The KEY=VALUE pairs in some texts. Spaces or commas separate several in one text."""
    found = []
    for text in filter(None, map(str.strip, texts)):
        for assignment in re.split(r"[,\s]+(?=[\w-]+=)", text):
            key, equals, value = assignment.partition("=")
            if not equals:
                raise InputError(f"{option} takes KEY=VALUE, such as removal=worst, not {text!r}")
            found.append((key.strip().lower().replace("-", "_"), value))
    return found
