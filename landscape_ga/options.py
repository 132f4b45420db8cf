"""From the options to what they ask for: a scenario, its algorithms, and what to export."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from landscape_ga.core import Algorithm, InputError
from landscape_ga.problems.terrain.files import READERS
from landscape_ga.runs.catalogue import (
    DEFAULT_ALGORITHM,
    FRACTAL,
    algorithm_named,
    map_named,
    means_twin,
)
from landscape_ga.runs.exports import FRAMES, SCALES, SUFFIXES, USUAL_FRAMES, Export
from landscape_ga.runs.layers import LAYERS
from landscape_ga.runs.playback import CONTEST_SPEED, NEVER, Pace
from landscape_ga.runs.saved.reading import read_scenario
from landscape_ga.runs.saved.state import Course, Look, Saved
from landscape_ga.runs.scenario import Scenario
from landscape_ga.runs.trials.plan import sweep
from landscape_ga.settings import (
    BUDGET,
    EVALUATIONS,
    SEED,
    Choice,
    Whole,
    fresh_seed,
    settings_of,
    values_of,
    with_settings,
)

Options = dict[str, Any]
Assignments = list[tuple[str, str]]
RULE_OPTIONS = {"algorithm", "population", "set", "against"}


def saved_from(options: Options) -> tuple[Saved, str]:
    """The scenario file, if any, as the options change it; and a report on a map's file."""
    file = _scenario_file(options["scenario"]) if "scenario" in options else None
    seed = file.scenario.seed if file else fresh_seed()
    seed = SEED.parse("seed", options["seed"]) if "seed" in options else seed
    budget = file.scenario.budget if file else None
    budget = BUDGET.parse("budget", options["budget"]) if "budget" in options else budget
    algorithms = _algorithms(options, file.scenario.algorithms if file else (), budget)

    look, report = file.look if file else Look(pace=Pace(algorithms[0].usual_speed)), ""
    if file and "map" not in options:
        landscape = file.scenario.landscape
    else:
        terrain, contest = (
            map_named(options.get("map", FRACTAL)),
            means_twin(options.get("map", "")),
        )
        landscape, pace = terrain.landscape, Pace(CONTEST_SPEED) if contest else look.pace
        look = Look(look.layers, look.angle, pace=pace, contest=contest)
        if terrain.notes:
            note(report := terrain.report())
    saved = Saved.new(Scenario(landscape, tuple(algorithms), seed, budget))
    saved = replace(saved, look=replace(look, chosen=None, side=0))
    return _with_past(saved, file, options) if file else saved, report


def _scenario_file(name: str) -> Saved:
    path = Path(name)
    if path.suffix.lower() in READERS:
        raise InputError(f"{name!r} is no scenario; to open it as terrain, put --map before it")
    if not (path.suffix or path.exists()):
        raise InputError(f"{name!r} is neither a command (run, trials, render) nor a scenario file")
    return read_scenario(path)


def _with_past(saved: Saved, file: Saved, options: Options) -> Saved:
    """As much of the file's own run as the options leave true."""
    if RULE_OPTIONS & set(options) or options["command"] == "trials":
        if any(len(course.changes) > 1 for course in file.courses):
            note("the scenario changes its rules midway; its last rules are used from the start")
        return saved
    new, old = saved.scenario, file.scenario
    same_path = new.seed == old.seed and new.landscape.is_same_as(old.landscape)
    in_budget = new.budget == old.budget or 2 * new.budget_of(file.sides[0]) >= (file.moment or 0)
    if same_path and in_budget:
        return replace(file, scenario=new)
    return replace(saved, courses=tuple(Course(each.changes) for each in file.courses))


def _algorithms(
    options: Options, saved: tuple[Algorithm, ...], budget: int | None
) -> list[Algorithm]:
    """The one asked for, or its sweep, and then the rivals."""
    size = [("population", options["population"])] if "population" in options else []
    settings = _assignments(options.get("set", []), "--set")
    sweeps = _assignments(options.get("sweep", []), "--sweep")
    for keys in [key for key, _ in size + settings], [key for key, _ in sweeps]:
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise InputError(f"{twice} is given twice; give it once")

    def sized(algorithm: Algorithm) -> Algorithm:
        return algorithm if algorithm.baseline else with_settings(algorithm, dict(size))

    first, *others = saved or [DEFAULT_ALGORITHM]
    if (named := algorithm_named(options.get("algorithm", first.name))).name != first.name:
        first = named
    first = with_settings(first, dict(settings if first.baseline else size + settings))
    algorithms = sweep(first, {key: values.split(",") for key, values in sweeps})
    for rival in options.get("against", []):
        differences = _assignments([rival], "--against") if "=" in rival else []
        algorithms.append(
            with_settings(first, dict(differences))
            if differences
            else sized(algorithm_named(rival))
        )
    if options["command"] != "trials":
        algorithms += [] if "against" in options else map(sized, others)
        if len(algorithms) > 2:
            raise InputError(
                "a race has two sides: give --against once, or use 'landscape-ga trials'"
            )
    else:
        algorithms += map(sized, others)
        if all(each.baseline for each in algorithms) and not budget:
            algorithms.append(sized(DEFAULT_ALGORITHM))  # it says how long a baseline may run
    for key in _idle_settings(algorithms) if settings or sweeps or not saved else []:
        note(f"{key} has no effect under these rules")
    return algorithms


def export_from(options: Options) -> Export:
    suffix = options["output"].suffix.lower()
    fitting = [what for what, suffixes in SUFFIXES.items() if suffix in suffixes]
    if not fitting:
        known = dict.fromkeys(each for suffixes in SUFFIXES.values() for each in suffixes)
        raise InputError(f"the name after -o must end in one of {', '.join(known)}")
    what = Choice.among(SUFFIXES).parse("--what", options.get("what", fitting[0]))
    if what not in fitting:
        raise InputError(f"--what {what} is saved as {' or '.join(SUFFIXES[what])}, not {suffix}")
    export = Export(
        what,
        suffix,
        SCALES.parse("--scale", options.get("scale", "1")),
        (2 * EVALUATIONS.parse("--from", options.get("from", "1")), NEVER),
        FRAMES.parse("--frames", options.get("frames", str(USUAL_FRAMES))),
        "light" in options,
    )
    if "scale" in options and (suffix != ".png" or export.is_data):
        raise InputError("--scale enlarges only a PNG picture; leave it out")
    if {"from", "frames"} & set(options) and (what, suffix) != ("map", ".gif"):
        raise InputError("--from and --frames are for a GIF of the run; leave them out")
    return export


def moment_from(options: Options) -> int | None:
    if "at" in options:
        evaluations = Whole(0, EVALUATIONS.high).parse("--at", options["at"])
        return max(2 * evaluations - ("child_waiting" in options), 1)
    if "child_waiting" in options:
        raise InputError("--child-waiting needs --at, to say which child")
    return None


def look_from(options: Options, look: Look) -> Look:
    if "layers" not in options:
        return look
    names = filter(str.strip, options["layers"].split(","))
    layers = (LAYERS[Choice.among(LAYERS).parse("--layers", name)] for name in names)
    return replace(look, layers=frozenset(layers))


def note(text: str) -> None:
    print(f"landscape-ga: note: {text}", file=sys.stderr)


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


def _idle_settings(algorithms: list[Algorithm]) -> list[str]:
    """Those that were changed, but matter to none of the algorithms."""
    changed = [
        (key, setting.applies(algorithm))
        for algorithm in algorithms
        for key, setting in settings_of(algorithm).items()
        if values_of(algorithm)[key] != setting.default
    ]
    return sorted({key for key, _ in changed} - {key for key, matters in changed if matters})
