"""The `run` command: one run without a window, reported in words or as JSON."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from landscape_ga.cli.options import Options, note, prints_aside, saved_from
from landscape_ga.cli.printing import as_json, student_data, subject_data, subject_words
from landscape_ga.core import complete, in_quotes, number
from landscape_ga.engine import (
    DEFAULT_ALGORITHM,
    Run,
    count_camps,
    count_holders,
    is_made_for_contest,
    unusual,
)
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.settings import assignments, values_of
from landscape_ga.storage.files import replacing
from landscape_ga.storage.run_tables import writing_births
from landscape_ga.storage.scenarios.checking import Replay
from landscape_ga.storage.scenarios.finishing import Finisher
from landscape_ga.storage.scenarios.restoring import past_note
from landscape_ga.storage.scenarios.writing import writing_scenario

REASONS = {
    "level": "all bugs stand at the same height",
    "point": "all bugs stand on one point",
    "target": "the target was reached",
    "stall": "no new best came for too long",
    "budget": "the budget is spent",
    "optimum": "the optimum was found",
    "returned": "the search returned",
    "recording": "the recording ends here",
    "error": "its code failed",
}


def run_command(options: Options) -> int:
    finisher, path = Finisher(saved_from(options)[0]), options.get("save")
    with _held_interrupts(wanted=bool(path)) as interrupts, prints_aside(options):
        for _ in finisher.finishing():
            if interrupts:
                break
        if path:
            complete(writing_scenario(finisher.saved(), path))
    if interrupts:
        note(f"interrupted, and saved so far; to go on, run: landscape-ga run {in_quotes(path)}")
        return 130
    runs = [run for _, run in sorted(finisher.runs.items())]
    replays = [finisher.replays[side] for side in sorted(finisher.replays)]
    for run, replay in zip(runs, replays, strict=True):
        if run.origin:
            note(past_note(replay, run))
        elif replay is Replay.RECORDING:
            note(replay.reason)
    if "log" in options:
        with replacing(options["log"]) as file:
            complete(writing_births(runs[0], file))
    if "json" in options:
        print(as_json(runs_data(runs, replays) | student_data(finisher.student)))
    else:
        print("\n\n".join(map(run_words, runs)))
    return 0


def runs_data(runs: list[Run], replays: list[Replay]) -> dict[str, Any]:
    """The left side's keys stand at the top. Its `replayed` speaks for the whole file."""
    left, *others = map(run_data, runs)
    data = left | _replay_data(max(replays, key=attrgetter("value")))
    return data | {"rival": others[0] | _replay_data(replays[1])} if others else data


def _replay_data(replay: Replay) -> dict[str, Any]:
    return {"replayed": replay.replayed, "replay_reason": replay.reason or None}


def _changes(run: Run) -> Iterator[dict[str, Any]]:
    """The changes of rules that the run has reached."""
    before = values_of(run.changes[0])
    for step, evaluations in run.changed_at.items():
        after = values_of(run.changes[step])
        replaced = {key: value for key, value in before.items() if value != after[key]}
        yield {"step": step, "evaluations": evaluations, "settings": after, "before": replaced}
        before = after


def _hills(run: Run, ground: Landscape) -> list[dict[str, Any]]:
    return [
        {"letter": hill.letter, "summit": hill.summit, "height": hill.height, "bugs": bugs}
        for hill, bugs in zip(ground.hills.all, count_holders(run), strict=True)
    ]


def run_data(run: Run) -> dict[str, Any]:
    problem = run.problem
    data = subject_data(problem) | {
        "seed": run.seed,
        "algorithm": run.algorithm.name,
        "settings": values_of(run.algorithm),
        "changes": list(_changes(run)),
        "population": run.size,
        "budget": run.budget,
        "stopped": run.stopped,
        "evaluations": run.evaluations,
        "final": run.final_value,
        "final_point": list(run.final.genome),
        "best": run.best_value,
        "point": list(run.best.genome),
        "optimum": problem.optimum,
    }
    if run.own_code or run.clipped:
        data["clipped"] = run.clipped
    if isinstance(ground := run.ground, Landscape):
        data |= {"start": run.start} if run.start else {}
        return data | {"points": ground.points, "hills": _hills(run, ground)}
    if isinstance(problem, Matching):
        data["optimum"] = min(problem.optimum, run.best_value)  # the best that is known by now
        data["full_evaluations"] = run.evaluations - run.incremental
        data["incremental_evaluations"] = run.incremental
    return data | {"found_at": run.found_at}


def run_words(run: Run) -> str:
    algorithm, problem = run.algorithm, run.problem
    rules = assignments(unusual(problem, algorithm))
    rules = [each for each in rules if not each.startswith("population=")]
    if run.changed_at:
        rules.append("after a change of rules")
    if isinstance(problem, Landscape):
        subject, lines = f"Map {problem.name}", _map_lines(run, problem)
    else:
        subject, lines = f"Problem {subject_words(problem)}", _objective_lines(run)
    who = f"{algorithm.name}, {algorithm.population:,} bugs"
    if not algorithm.is_sized:
        who = algorithm.name if algorithm.own_code else algorithm.title.lower()
    elif algorithm.name == DEFAULT_ALGORITHM.name and isinstance(problem, Landscape):
        who = f"{algorithm.population:,} bugs"
    heading = ", ".join([subject, f"seed {run.seed}", who, *rules])
    if run.moves:
        lines["Best ever"] += ", since the last move"
        lines = {name.replace("Best ever", "Recent best"): text for name, text in lines.items()}
    if run.clipped:
        lines["Clipped"] = f"{run.clipped:,} points lay outside, and were moved to the edge"
    reason = REASONS.get(str(run.stopped), run.stopped)
    table = (f"{name:<13}{text}" for name, text in lines.items())
    return "\n".join([f"{heading}. Stopped because {reason}.", *table])


def _map_lines(run: Run, landscape: Landscape) -> dict[str, str]:
    lines = {
        "Reached": "{} at x {}, y {}".format(run.final_value, *run.final.genome),
        "Best ever": "{} at x {}, y {}".format(run.best_value, *run.best.genome),
        "Summit": str(landscape.optimum),
        "Evaluations": f"{run.evaluations:,} on a map of {landscape.points:,} points",
    }
    if is_made_for_contest(landscape) and run.search.has_population:
        lines["Camps"] = "A {:,}, B {:,}, neither {:,}".format(*count_camps(run))
    return lines


def _objective_lines(run: Run) -> dict[str, str]:
    point = display_of(run.problem).genome_text(run.best.genome)
    extreme = "Maximum" if run.problem.sign > 0 else "Minimum"
    found = f"found at evaluation {run.found_at:,}" if run.found_at else "not found"
    if run.beats_optimum:
        found = "which is beaten: correct the function's optimum=, or leave it out"
    elif not run.found_at and number(run.best_value) == number(run.problem.optimum or 0):
        found += f" (by {abs(run.best_value - (run.problem.optimum or 0)):.2g})"
    count = f"{run.evaluations:,}"
    if isinstance(run.problem, Matching):
        extreme, found = "Planted", found.replace("found", "matched or beaten")
        count += f": {run.evaluations - run.incremental:,} full, {run.incremental:,} incremental"
    optimum = run.problem.optimum
    return {
        "Reached": number(run.final_value),
        "Best ever": f"{number(run.best_value)} at {point[:70]}{'...' * (len(point) > 70)}",
        extreme: "not known" if optimum is None else f"{number(optimum)}, {found}",
        "Evaluations": count,
    }


@contextmanager
def _held_interrupts(wanted: bool) -> Iterator[list[int]]:
    """The first Ctrl-C is only noted, so that work can stop where it is whole."""
    interrupts: list[int] = []

    def hold(number: int, _frame: object) -> None:
        if interrupts:
            raise KeyboardInterrupt
        interrupts.append(number)

    signals = (signal.SIGINT, signal.SIGTERM) if wanted else ()
    handlers = {each: signal.signal(each, hold) for each in signals}
    try:
        yield interrupts
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
