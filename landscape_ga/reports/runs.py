"""One run."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from landscape_ga.language import number
from landscape_ga.problems.hills import find_hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.reports.shared import subject_data, subject_words
from landscape_ga.runs.catalogue import DEFAULT_ALGORITHM, unusual
from landscape_ga.runs.census import count_holders
from landscape_ga.runs.run import Run
from landscape_ga.runs.saved.checking import Replay
from landscape_ga.runs.tables import genome_text
from landscape_ga.settings import assignments, values_of

REASONS = {
    "level": "all bugs stand at the same height",
    "point": "all bugs stand on one point",
    "target": "the target was reached",
    "stall": "no new best came for too long",
    "budget": "the budget is spent",
    "optimum": "the optimum was found",
}


def runs_data(runs: list[Run], replays: list[Replay]) -> dict[str, Any]:
    """The left side's keys stand at the top. Its `replayed` speaks for the whole file."""
    left, *others = (run_data(run) | _hills_data(run) for run in runs)
    data = left | _replay_data(max(replays, key=attrgetter("value")))
    return data | {"rival": others[0] | _replay_data(replays[1])} if others else data


def _replay_data(replay: Replay) -> dict[str, Any]:
    return {"replayed": replay.replayed, "replay_reason": replay.reason or None}


def _changes(run: Run) -> Iterator[dict[str, Any]]:
    """Those that the run has reached."""
    before = values_of(run.changes[0])
    for step, evaluations in run.changed_at.items():
        after = values_of(run.changes[step])
        replaced = {key: value for key, value in before.items() if value != after[key]}
        yield {"step": step, "evaluations": evaluations, "settings": after, "before": replaced}
        before = after


def _hills_data(run: Run) -> dict[str, Any]:
    if not isinstance(ground := run.ground, Landscape):
        return {}
    hills = find_hills(ground)
    rows = [
        {"letter": hill.letter, "summit": hill.summit, "height": hill.height, "bugs": bugs}
        for hill, bugs in zip(hills.all, count_holders(run, hills), strict=True)
    ]
    return {"hills": rows}


def run_data(run: Run) -> dict[str, Any]:
    problem = run.problem
    data = subject_data(problem) | {
        "seed": run.seed,
        "algorithm": run.algorithm.name,
        "settings": values_of(run.algorithm),
        "changes": list(_changes(run)),
        "population": run.algorithm.population,
        "budget": run.budget,
        "stopped": run.stopped,
        "evaluations": run.evaluations,
        "final": run.final_value,
        "final_point": list(run.final.genome),
        "best": run.best_value,
        "point": list(run.best.genome),
        "optimum": problem.optimum,
    }
    if isinstance(problem, Landscape):
        return data | {"points": problem.points}
    if isinstance(problem, Matching):
        data["optimum"] = min(problem.optimum, run.best_value)  # the best that is known by now
        data["full_evaluations"] = run.evaluations - run.incremental
        data["incremental_evaluations"] = run.incremental
    return data | {"found_at": run.found_at}


def run_words(run: Run) -> str:
    algorithm, problem, data = run.algorithm, run.problem, run_data(run)
    rules = assignments(unusual(problem, algorithm))
    rules = [each for each in rules if not each.startswith("population=")]
    if run.changed_at:
        rules.append("after a change of rules")
    who = algorithm.title.lower() if algorithm.baseline else f"{algorithm.population:,} bugs"
    if not algorithm.baseline and (algorithm.name != DEFAULT_ALGORITHM.name or not problem.is_map):
        who = f"{algorithm.name}, {who}"
    subject = f"Map {problem.name}" if problem.is_map else f"Problem {subject_words(problem)}"
    heading = ", ".join([subject, f"seed {run.seed}", who, *rules])
    if isinstance(problem, Landscape):
        lines = {
            "Reached": "{final} at x {final_point[0]}, y {final_point[1]}".format_map(data),
            "Best ever": "{best} at x {point[0]}, y {point[1]}".format_map(data),
            "Summit": str(problem.optimum),
            "Evaluations": f"{run.evaluations:,} on a map of {problem.points:,} points",
        }
    else:
        lines = _objective_lines(run, data)
    if run.moves:
        lines["Best ever"] += ", since the last move"
        lines = {name.replace("Best ever", "Recent best"): text for name, text in lines.items()}
    table = (f"{name:<13}{text}" for name, text in lines.items())
    return "\n".join([f"{heading}. Stopped because {REASONS[str(run.stopped)]}.", *table])


def _objective_lines(run: Run, data: dict[str, Any]) -> dict[str, str]:
    point = genome_text(run.problem, run.best.genome)
    extreme = "Maximum" if run.problem.sign > 0 else "Minimum"
    found = f"found at evaluation {run.found_at:,}" if run.found_at else "not found"
    count, optimum = f"{run.evaluations:,}", data["optimum"]
    if "full_evaluations" in data:
        extreme, optimum = "Planted", run.problem.optimum
        found = found.replace("found", "matched or beaten")
        count += ": {full_evaluations:,} full, {incremental_evaluations:,} incremental"
    return {
        "Reached": number(run.final_value),
        "Best ever": f"{number(run.best_value)} at {point[:70]}{'...' * (len(point) > 70)}",
        extreme: f"{number(optimum)}, {found}",
        "Evaluations": count.format_map(data),
    }
