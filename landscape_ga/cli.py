"""The command line: arguments in, text out. Qt is loaded only when something is to be drawn."""

import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from landscape_ga.arguments import FRESH, parse
from landscape_ga.core import InputError
from landscape_ga.files import check_writable, languages, replacing
from landscape_ga.options import Options, note, saved_from
from landscape_ga.rendering import render
from landscape_ga.reports.runs import run_words, runs_data
from landscape_ga.reports.shared import as_json
from landscape_ga.reports.studies import list_data, list_words, study_data, study_words
from landscape_ga.reports.trials import trials_data, trials_words
from landscape_ga.runs.catalogue import FRACTAL
from landscape_ga.runs.jobs import complete
from landscape_ga.runs.lessons.reading import lesson_named
from landscape_ga.runs.saved.replay import Finisher, past_note
from landscape_ga.runs.saved.writing import writing_scenario
from landscape_ga.runs.tables import writing_births
from landscape_ga.runs.trials.plan import TRIALS, Plan, distinct
from landscape_ga.runs.trials.pool import WORKERS
from landscape_ga.runs.trials.results import Results
from landscape_ga.runs.trials.running import run_plans
from landscape_ga.runs.trials.table import writing_trials
from landscape_ga.settings import SEED, Choice
from landscape_ga.studies.catalogue import STUDIES, STUDY_NAMES
from landscape_ga.studies.study import USUAL_SEED, Findings, writing_table
lazy from landscape_ga.ui.launch import launch, render_study, speak


def main(arguments: Sequence[str] | None = None) -> int:
    commands = {None: _window, "run": _run, "trials": _trials, "render": render, "study": _study}
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows would get a code page
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            options = parse(sys.argv[1:] if arguments is None else arguments)
            _check_outputs(options)
            _take_language(options)
            status = commands[options["command"]](options)
        finally:
            sys.stdout.flush()
    except InputError as error:
        print(f"landscape-ga: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # such as a full disk; what is still to be printed would fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
            return 1
        print(f"landscape-ga: cannot finish: {error.strerror or error}", file=sys.stderr)
        return 2
    return status


def _check_outputs(options: Options) -> None:
    """Before any work is done. Only a scenario may be saved over the file that it came from."""
    inputs = {Path(options[key]).resolve(): key for key in {"map", "scenario"} & set(options)}
    for output in sorted({"log", "save", "csv", "output", "chart"} & set(options)):
        path = options[output]
        check_writable(path)
        if (source := inputs.get(path.resolve())) and (source, output) != ("scenario", "save"):
            raise InputError(f"{str(path)!r} would be overwritten; choose another name")
        inputs[path.resolve()] = output


def _take_language(options: Options) -> None:
    if "lang" in options:
        options["lang"] = Choice.among(languages()).parse("--lang", options["lang"])
        speak(options["lang"])


def _window(options: Options) -> int:
    if "lesson" in options and len(options.keys() - {"command", "lang"}) > 1:
        raise InputError("a lesson brings its own map and rules; give --lesson alone")
    lesson = lesson_named(options["lesson"]) if "lesson" in options else None
    saved, report = saved_from(options)
    path = Path(options["scenario"]) if "scenario" in options else None
    return launch(saved, path, report, lesson, options.get("lang"))


def _run(options: Options) -> int:
    finisher, path = Finisher(saved_from(options)[0]), options.get("save")
    with _held_interrupts(wanted=bool(path)) as interrupts:
        for _ in finisher.finishing():
            if interrupts:
                break
        if path:
            complete(writing_scenario(finisher.saved(), path))
    if interrupts:
        note(f"interrupted, and saved so far; to go on, run: landscape-ga run {str(path)!r}")
        return 130
    runs = [run for _, run in sorted(finisher.runs.items())]
    replays = [finisher.replays[side] for side in sorted(finisher.replays)]
    for run, replay in zip(runs, replays, strict=True):
        if run.origin:
            note(past_note(replay, run))
    if "log" in options:
        with replacing(options["log"]) as file:
            complete(writing_births(runs[0], file))
    print(
        as_json(runs_data(runs, replays))
        if "json" in options
        else "\n\n".join(map(run_words, runs))
    )
    return 0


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


def _trials(options: Options) -> int:
    count = TRIALS.parse("trials", options["trials"])
    fresh = options.get("map", "").lower() == FRESH
    if fresh and "problem" not in options:
        options["map"] = FRACTAL
    scenario = saved_from(options)[0].scenario
    algorithms = distinct(scenario.algorithms)
    if repeats := len(scenario.algorithms) - len(algorithms):
        note(f"left out {repeats} of the configurations, which would only repeat another")

    problem = None if fresh else scenario.problem
    plan = Plan(problem, algorithms, count, scenario.seed, scenario.budget)
    (results,) = _running([plan], options)
    try:
        if "csv" in options and len(results.finished):
            complete(writing_trials(results, options["csv"]))
    finally:  # a file that fails must not cost the results, nor a closed pipe the file
        print(as_json(trials_data(results)) if "json" in options else trials_words(results))
    return _status_of([results])


def _study(options: Options) -> int:
    if "study" not in options:
        if needless := sorted(options.keys() - {"command", "json", "lang"}):
            raise InputError(f"--{needless[0]} needs a study; name {STUDY_NAMES}")
        print(as_json(list_data()) if "json" in options else list_words())
        return 0
    if "chart" in options and options["chart"].suffix.lower() != ".png":
        raise InputError("the name after --chart must end in .png")
    study = STUDIES[STUDY_NAMES.parse("the study", options["study"])]
    full, seed = "full" in options, SEED.parse("seed", options.get("seed", str(USUAL_SEED)))
    results = _running(study.plans(full, seed), options)
    if status := _status_of(results):
        note("the study was not finished, so it has no result")
        return status
    findings = Findings(study, full, seed, study.report(results))
    print(as_json(study_data(findings)) if "json" in options else study_words(findings))
    if "csv" in options:
        complete(writing_table(findings.report, options["csv"]))
    if "chart" in options:
        render_study(findings, options["chart"])
    return 0


def _running(plans: list[Plan], options: Options) -> list[Results]:
    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:<50}\r", end="", file=sys.stderr)

    workers = WORKERS.parse("workers", options["workers"]) if "workers" in options else None
    results = run_plans(
        plans, workers, lambda done, total: show(f"{done:,} of {total:,} trials (Ctrl-C stops)")
    )
    show("")
    return results


def _status_of(results: list[Results]) -> int:
    if any(each.lost_worker for each in results):
        print("landscape-ga: a worker process died; try fewer --workers", file=sys.stderr)
        return 1
    return 0 if all(each.complete for each in results) else 130
