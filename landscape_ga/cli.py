"""The command line: arguments in, text out. Qt is loaded only when a window is wanted."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from landscape_ga import __version__
from landscape_ga.core import InputError
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs import catalogue
from landscape_ga.runs.birth_log import finish_with_log
from landscape_ga.runs.files import replacing
from landscape_ga.runs.playback import CONTEST_SPEED, USUAL_SPEED
from landscape_ga.runs.run import Run
from landscape_ga.runs.scenario import Scenario
from landscape_ga.settings import BUDGET, POPULATION, SEED, fresh_seed, with_setting

EXAMPLES = """examples:
  landscape-ga                                  open the window
  landscape-ga --map 28 --seed 3                the same run for a whole class
  landscape-ga --map twin                       a map on which two hills compete
  landscape-ga run --map 7 --seed 1             one run, without a window
  landscape-ga run --population 20 --json       the result, for another program
  landscape-ga run --map 7 --log births.csv     a row for each bug ever born
"""
REASONS = {"level": "all bugs stand at the same height", "budget": "the budget is spent"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = vars(_parser().parse_args(arguments))
        scenario = _scenario(options)
        if options["command"] == "run":
            return _run(scenario, options)
        from landscape_ga.ui.launch import launch

        contest = catalogue.means_twin(options.get("map", ""))
        return launch(scenario, CONTEST_SPEED if contest else USUAL_SPEED)
    except InputError as error:
        print(f"landscape-ga: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _parser() -> Parser:
    # Options that are not given stay out of the result, so they may stand before or after `run`.
    shared = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = shared.add_argument
    add("--map", metavar="SEED|twin", help="a map's seed, or twin for a contest (default: random)")
    add("--seed", metavar="N", help="the run's seed (default: random)")
    add("--population", metavar="N", help=f"{POPULATION.low} to {POPULATION.high:,} (default: 100)")
    add(
        "--budget",
        metavar="N",
        help="the most evaluations (default: the larger of the map's points and 100 x population)",
    )
    add("--algorithm", metavar="NAME", help=f"one of: {', '.join(catalogue.ALGORITHMS)}")
    add("--set", metavar="KEY=VALUE", action="append", help="change a setting of the algorithm")

    style: dict[str, Any] = {
        "parents": [shared],
        "epilog": EXAMPLES,
        "formatter_class": argparse.RawDescriptionHelpFormatter,
    }
    parser = Parser(
        prog="landscape-ga",
        description="Watch a genetic algorithm search a map. With no command, opens the window.",
        **style,
    )
    parser.add_argument("--version", action="version", version=f"landscape-ga {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands")
    run = commands.add_parser("run", help="run once without a window and print the result", **style)
    run.add_argument("--json", action="store_true", help="print the result as one JSON object")
    run.add_argument("--log", metavar="FILE.csv", type=Path, help="write a row for each bug")
    return parser


def _scenario(options: dict[str, Any]) -> Scenario:
    algorithm = catalogue.algorithm_named(options.get("algorithm", catalogue.DEFAULT_ALGORITHM))
    if "population" in options:
        algorithm = with_setting(algorithm, "population", options["population"])
    for assignment in options.get("set", []):
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, such as population=50, not {assignment!r}")
        algorithm = with_setting(algorithm, key.strip(), value)
    seed = SEED.parse(options["seed"]) if "seed" in options else fresh_seed()
    budget = BUDGET.parse(options["budget"]) if "budget" in options else None
    landscape = catalogue.map_named(options["map"]) if "map" in options else Landscape.fractal()
    return Scenario(landscape, algorithm, seed, budget)


def _run(scenario: Scenario, options: dict[str, Any]) -> int:
    run = scenario.start()
    if options["log"]:
        with replacing(options["log"]) as file:
            finish_with_log(run, file)
    result = _result(run.finish(), scenario.landscape)
    print(json.dumps(result) if options["json"] else _in_words(result))
    return 0


def _result(run: Run, landscape: Landscape) -> dict[str, Any]:
    return {
        "map": landscape.name,
        "seed": run.seed,
        "population": run.algorithm.population,
        "budget": run.budget,
        "stopped": run.stopped,
        "evaluations": run.evaluations,
        "points": landscape.points,
        "final": run.final.fitness,
        "final_point": list(run.final.genome),
        "best": run.best.fitness,
        "point": list(run.best.genome),
        "optimum": landscape.optimum,
    }


def _in_words(result: dict[str, Any]) -> str:
    return (
        "Map {map}, seed {seed}, {population:,} bugs. Stopped because {reason}.\n"
        "Reached      {final} at x {final_point[0]}, y {final_point[1]}\n"
        "Best ever    {best} at x {point[0]}, y {point[1]}\n"
        "Summit       {optimum}\n"
        "Evaluations  {evaluations:,} on a map of {points:,} points"
    ).format(reason=REASONS[result["stopped"]], **result)
