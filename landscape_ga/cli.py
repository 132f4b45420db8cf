"""The command line: arguments in, text out. Qt is loaded only when a window is wanted."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from landscape_ga import __version__, reports
from landscape_ga.core import Algorithm, InputError
from landscape_ga.options import algorithms_from, note
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs import catalogue
from landscape_ga.runs.birth_log import finish_with_log
from landscape_ga.runs.files import check_writable, replacing
from landscape_ga.runs.scenario import Scenario
from landscape_ga.runs.trials.plan import TRIALS, distinct
from landscape_ga.runs.trials.pool import WORKERS
from landscape_ga.runs.trials.running import run_trials
from landscape_ga.runs.trials.table import write_trials
from landscape_ga.settings import (
    BUDGET,
    POPULATION,
    SEED,
    Choice,
    as_text,
    fresh_seed,
    settings_of,
)

EXAMPLES = """examples:
  landscape-ga                                  open the window
  landscape-ga --map 28 --seed 3                the same run for a whole class
  landscape-ga --map twin                       a map on which two hills compete
  landscape-ga --against random                 a race against random search
  landscape-ga run --map 7 --seed 1             one run, without a window
  landscape-ga run --set removal=worst --json   another rule; the result for another program
  landscape-ga run --map 7 --log births.csv     a row for each bug ever born
  landscape-ga trials --trials 500 --against random
  landscape-ga trials --trials 200 --map fresh --sweep population=20,50,100,200
"""
FRESH = "fresh"
Options = dict[str, Any]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = vars(_parser().parse_args(arguments))
        status = {None: _window, "run": _run, "trials": _trials}[options["command"]](options)
        sys.stdout.flush()
    except InputError as error:
        print(f"landscape-ga: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> Parser:
    style: Options = {
        "epilog": f"{_settings_help()}\n\n{EXAMPLES}",
        "formatter_class": argparse.RawDescriptionHelpFormatter,
        "argument_default": argparse.SUPPRESS,  # so options may stand before or after the command
    }
    about = "Watch a genetic algorithm search a map. With no command, opens the window."
    window = Parser(prog="landscape-ga", description=about, **style)
    window.add_argument("--version", action="version", version=f"landscape-ga {__version__}")
    commands = window.add_subparsers(dest="command", title="commands")
    run = commands.add_parser("run", help="run once without a window", **style)
    trials = commands.add_parser("trials", help="run many times on all cores and compare", **style)
    window.set_defaults(command=None)

    for parser, when in (window, "early"), (run, "late"), (trials, "late"):
        add = parser.add_argument
        fresh = f", or {FRESH} for a new one each trial" if parser is trials else ""
        add("--map", help=f"a seed, SEED:LEVELS, twin for a contest{fresh} (default: random)")
        add("--seed", metavar="N", help="the seed of the run or the trials (default: random)")
        add("--algorithm", metavar="NAME", help=str(catalogue.ALGORITHM_NAMES))
        add("--population", metavar="N", help=f"{POPULATION} (default: 100)")
        add("--budget", metavar="N", help=BUDGET.help)
        add("--set", dest=f"set_{when}", metavar="KEY=VALUE", action="append", help="see below")
        if parser is not run:
            rival = "an algorithm, or settings that differ, such as removal=worst,bias=1.5"
            add("--against", dest=f"against_{when}", metavar="RIVAL", action="append", help=rival)
        if parser is not window:
            add("--json", action="store_true", help="print the result as one JSON object")

    run.add_argument("--log", metavar="FILE.csv", type=Path, help="write a row for each bug")
    add = trials.add_argument
    add("--trials", metavar="N", default="100", help=f"{TRIALS} (default: 100)")
    add("--sweep", metavar="KEY=A,B,C", action="append", help="try each value; may be repeated")
    add("--workers", metavar="N", help="how many processes (default: one a core)")
    add("--csv", metavar="FILE", type=Path, help="write a row for each run")
    return window


def _settings_help() -> str:
    lines = []
    for algorithm in catalogue.ALGORITHMS.values():
        if settings := settings_of(algorithm):
            lines.append(f"settings of {algorithm.name}, with their defaults:")
        for key, each in settings.items():
            default = f"{key}={as_text(each.default)}"
            if isinstance(each.allowed, Choice):
                lines.append(f"  {default}")
                lines += [f"      {name:<22}{text}" for name, text in each.allowed.options.items()]
            else:
                lines.append(f"  {default:<26}{each.help}")
    return "\n".join(lines)


def _window(options: Options) -> int:
    from landscape_ga.ui.launch import launch

    if len(algorithms := algorithms_from(options)) > 2:
        raise InputError("a race has two sides: give --against once, or use 'landscape-ga trials'")
    return launch(_scenario(options, algorithms), catalogue.means_twin(options.get("map", "")))


def _run(options: Options) -> int:
    if len(algorithms := algorithms_from(options)) > 1:
        raise InputError("run takes no --against; use 'landscape-ga trials'")
    scenario = _scenario(options, algorithms)
    run = scenario.start()
    if "log" in options:
        with replacing(options["log"]) as file:
            finish_with_log(run, file)
    run.finish()
    if "json" in options:
        print(json.dumps(reports.run_data(run, scenario.landscape)))
    else:
        print(reports.run_words(run, scenario.landscape))
    return 0


def _trials(options: Options) -> int:
    count = TRIALS.parse("trials", options["trials"])
    workers = WORKERS.parse("workers", options["workers"]) if "workers" in options else None
    fresh = options.get("map", "").lower() == FRESH
    if fresh:
        del options["map"]
    asked_for = algorithms_from(options)
    scenario = _scenario(options, distinct(asked_for))
    if repeats := len(asked_for) - len(scenario.algorithms):
        note(f"left out {repeats} of the configurations, which would only repeat another")
    if "csv" in options:
        check_writable(options["csv"])

    def show_progress(finished: int) -> None:
        if sys.stderr.isatty():
            print(f"\r{finished:,} of {count:,} trials (Ctrl-C stops)", end="", file=sys.stderr)

    landscape, algorithms = None if fresh else scenario.landscape, scenario.algorithms
    results = run_trials(
        landscape, algorithms, count, scenario.seed, scenario.budget, workers, show_progress
    )
    if sys.stderr.isatty():
        print("\r" + " " * 50 + "\r", end="", file=sys.stderr)
    if "csv" in options and len(results.finished):
        with replacing(options["csv"]) as file:
            write_trials(results, file)
    print(
        json.dumps(reports.trials_data(results))
        if "json" in options
        else reports.trials_words(results)
    )
    if results.lost_worker:
        print("landscape-ga: a worker process died; try fewer --workers", file=sys.stderr)
        return 1
    return 0 if results.complete else 130


def _scenario(options: Options, algorithms: list[Algorithm]) -> Scenario:
    seed = SEED.parse("seed", options["seed"]) if "seed" in options else fresh_seed()
    budget = BUDGET.parse("budget", options.get("budget", "auto"))
    landscape = catalogue.map_named(options["map"]) if "map" in options else Landscape.fractal()
    return Scenario(landscape, tuple(algorithms), seed, budget)
