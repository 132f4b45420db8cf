"""A scenario as JSON, laid out for people: a line for each bug, and for each row of heights."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from landscape_ga.core import Batch, Coded, Work
from landscape_ga.engine import SavedPopulation, evaluations_at, moment_of
from landscape_ga.storage.files import replacing, syncing
from landscape_ga.storage.scenarios.contents import SCENARIO_VERSION, SavedRun, SavedScenario
from landscape_ga.storage.scenarios.populations import bug_row
from landscape_ga.storage.scenarios.recordings import recording_fields
from landscape_ga.storage.scenarios.subjects import Fields, algorithm_fields, problem_fields
from landscape_ga.storage.scenarios.trials import tally_fields, trials_fields
from landscape_ga.storage.scenarios.view import view_fields


def writing_scenario(saved: SavedScenario, path: Path) -> Work[None]:
    with replacing(path) as file:
        for text in json_pieces(scenario_fields(saved)):
            file.write(text)
            yield None
        file.write("\n")
        yield from syncing(file)


def scenario_fields(saved: SavedScenario) -> Fields:
    scenario, problem = saved.scenario, saved.scenario.problem
    return {
        "format": "landscape-ga scenario",
        "version": SCENARIO_VERSION,
        "student": scenario.student and scenario.student.name,
        "seed": scenario.seed,
        "budget": scenario.budget,
        "moment": saved.moment and _moment(saved.moment, saved) | {"beat": saved.beat},
        "view": view_fields(saved.view, problem),
        **problem_fields(problem),
        "start": iter(scenario.founders) if scenario.founders else None,
        "runs": (_run(each, problem.sign) for each in saved.runs),
        "tally": tally_fields(saved.tally),
        "trials": saved.trials and trials_fields(saved.trials, problem),
    }


def _moment(moment: int, saved: SavedScenario) -> Fields:
    spent = [each.population.evaluations for each in saved.runs if each.population]
    if spent and (later := moment - moment_of(max(spent))) > 0:
        return {"evaluations": max(spent), "steps_later": later}
    return {"evaluations": evaluations_at(moment), "child_waiting": bool(moment % 2)}


def _run(saved_run: SavedRun, sign: int) -> Fields:
    (_, first), *changes = sorted(saved_run.changes.items())
    fields = algorithm_fields(first) | {
        "changes": (
            {"step": step, "settings": algorithm_fields(rules)["settings"]}
            for step, rules in changes
        ),
        "founder": saved_run.founder and bug_row(saved_run.founder, sign),
        "population": saved_run.population and _population(saved_run.population, sign),
        "origin": saved_run.origin and _population(saved_run.origin, sign),
    }
    if not saved_run.recording:
        return fields
    end = {"last_step": saved_run.last_step, "error": saved_run.error or None}
    return fields | {"recording": end | recording_fields(saved_run.recording)}


def _population(population: SavedPopulation, sign: int) -> Fields:
    coded = {
        "genes": (genome.genes for _, _, genome in population.bugs),
        "islands": _islands(population.bugs),
    }
    fields = {
        "step": population.steps,
        "evaluations": population.evaluations,
        "best": bug_row(population.best, sign),
        "parents": population.parent_ids,
        "moves": population.moves,
        "bugs": (bug_row(bug, sign) for bug in population.bugs),
    }
    return fields | coded if isinstance(population.bugs[0][2], Coded) else fields


def _islands(bugs: Sequence[object]) -> list[int]:
    return bugs.islands.tolist() if isinstance(bugs, Batch) else [0] * len(bugs)


def json_pieces(value: object, newline: str = "\n") -> Iterator[str]:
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
        yield from json_pieces(each, f"{newline}  ")
        before = ","
    yield newline + brackets[1] if before == "," else brackets
