"""A scenario as JSON, laid out for people: a line for each bug, and for each row of heights."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from landscape_ga.core import Batch, Coded, Genome, Work
from landscape_ga.engine.moments import evaluations_at, moment_of
from landscape_ga.engine.run import SavedPopulation
from landscape_ga.engine.scenario import SIDES
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import AnyProblem
from landscape_ga.settings import values_of
from landscape_ga.state.playback import FLAT_OUT
from landscape_ga.storage.files import replacing
from landscape_ga.storage.scenarios.contents import SCENARIO_VERSION, Look, SavedRun, SavedScenario

Fields = dict[str, Any]


def writing_scenario(saved: SavedScenario, path: Path) -> Work[None]:
    with replacing(path) as file:
        for text in _json(_document(saved), "\n"):
            file.write(text)
            yield None
        file.write("\n")


def _document(saved: SavedScenario) -> Fields:
    scenario, problem = saved.scenario, saved.scenario.problem
    return {
        "format": "landscape-ga scenario",
        "version": SCENARIO_VERSION,
        "seed": scenario.seed,
        "budget": scenario.budget,
        "moment": saved.moment and _moment(saved.moment, saved),
        "view": _view(saved.look, problem.sign),
        **_problem(problem),
        "runs": (_run(each, problem.sign) for each in saved.courses),
    }


def _problem(problem: AnyProblem) -> Fields:
    if not isinstance(problem, Landscape):
        return {"problem": {"name": problem.name, "settings": values_of(problem)}}
    own_map = {
        "name": PurePath(str(problem.name)).name,  # the folders are nobody else's business
        "heights": map(np.ndarray.tolist, problem.heights),
    }
    return {"map": problem.name if problem.built_in else own_map}


def _moment(moment: int, saved: SavedScenario) -> Fields:
    spent = [each.population.evaluations for each in saved.courses if each.population]
    if spent and (later := moment - moment_of(max(spent))) > 0:
        return {"evaluations": max(spent), "steps_later": later}
    return {"evaluations": evaluations_at(moment), "child_waiting": bool(moment % 2)}


def _view(look: Look, sign: int) -> Fields:
    return {
        "layers": sorted(layer.name.lower() for layer in look.layers),
        **look.angle._asdict(),
        "zoom": look.part and look.part._asdict(),
        "speed": "flat out" if look.pace.speed == FLAT_OUT else look.pace.speed,
        "pause_at": sorted(each.value for each in look.pace.pause_at),
        "side": SIDES[look.side],
        "chosen": look.chosen and _bug(look.chosen, sign),
        "guesses": look.guesses,
        "twin_peaks": look.contest,
        "schema": look.schema,
    }


def _run(course: SavedRun, sign: int) -> Fields:
    (_, first), *changes = sorted(course.changes.items())
    return {
        "algorithm": first.name,
        "settings": values_of(first),
        "changes": ({"step": step, "settings": values_of(rules)} for step, rules in changes),
        "founder": course.founder and _bug(course.founder, sign),
        "population": course.population and _population(course.population, sign),
        "origin": course.origin and _population(course.origin, sign),
    }


def _population(still: SavedPopulation, sign: int) -> Fields:
    coded = {
        "genes": (genome.genes for _, _, genome in still.bugs),
        "islands": _islands(still.bugs),
    }
    fields = {
        "step": still.steps,
        "evaluations": still.evaluations,
        "best": _bug(still.best, sign),
        "parents": still.parent_ids,
        "moves": still.moves,
        "bugs": (_bug(bug, sign) for bug in still.bugs),
    }
    return fields | coded if isinstance(still.bugs[0][2], Coded) else fields


def _islands(bugs: Sequence[object]) -> list[int]:
    return bugs.islands.tolist() if isinstance(bugs, Batch) else [0] * len(bugs)


def _bug(bug: tuple[float, int, Genome], sign: int) -> list[float]:
    fitness, number, genome = bug
    return [number, *genome, sign * fitness + 0]


def _json(value: object, newline: str) -> Iterator[str]:
    """Objects and iterators get a line for each entry; a list stays on one."""
    if not isinstance(value, dict | Iterator):
        yield json.dumps(value)
        return
    if isinstance(value, dict):
        brackets, entries = "{}", ((f'"{key}": ', each) for key, each in value.items())
    else:
        brackets, entries = "[]", (("", each) for each in value)
    before = brackets[0]
    for label, each in entries:
        yield f"{before}{newline}  {label}"
        yield from _json(each, f"{newline}  ")
        before = ","
    yield newline + brackets[1] if before == "," else brackets
