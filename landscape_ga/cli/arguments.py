"""Which arguments each command takes, and its help."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from landscape_ga import __version__
from landscape_ga.core import InputError
from landscape_ga.core.assets import languages
from landscape_ga.engine import catalogue
from landscape_ga.lessons.lesson import own_lessons
from landscape_ga.problems.duel import DuelSettings
from landscape_ga.settings import BUDGET, POPULATION, Choice, as_text, settings_of
from landscape_ga.state import LAYERS
from landscape_ga.storage.exports import FRAMES, SUFFIXES, USUAL_FRAMES
from landscape_ga.trials import TRIALS

COMMANDS = {
    "run": "run once without a window",
    "trials": "run many times on all cores and compare",
    "render": "save a picture, a film, a table or a lesson's handout, with no display",
    "exercises": "the exercise sheet, or a student's answers",
    "check": "mark scenarios that were handed in",
    "study": "rerun a published experiment, or list them",
}
EXAMPLES = """examples:
  landscape-ga                                  open the window
  landscape-ga --lesson one-step                click through a lesson
  landscape-ga --map 28 --seed 3                the same run for a whole class
  landscape-ga --map twin                       a map on which two hills compete
  landscape-ga --map duel --set height_b=220    two hills of your own making
  landscape-ga --against random                 a race against random search
  landscape-ga --algorithm my.py --against de   your own code against differential evolution
  landscape-ga moment.json                      open a saved scenario
  landscape-ga run --map 7 --seed 1             one run, without a window
  landscape-ga run --set removal=worst --json   another rule; the result for another program
  landscape-ga run --map 7 --log births.csv     a row for each bug ever born
  landscape-ga trials --trials 500 --against random
  landscape-ga trials --trials 200 --map fresh --sweep population=20,50,100,200
  landscape-ga --problem matching --set model=tree
  landscape-ga run --problem rastrigin --set dimensions=10 --algorithm pmbga
  landscape-ga render --lesson one-step -o handout.pdf
  landscape-ga check handed-in/ --csv marks.csv
  landscape-ga study phases                     a published experiment, rerun
  landscape-ga render moment.json --scale 3 -o slide.png
  landscape-ga render --map 28 --seed 3 -o run.gif
  landscape-ga render --population 8 --at 9 --what step --beat 4 -o mix.png
"""
FRESH = "fresh"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


def parse(arguments: Sequence[str]) -> dict[str, Any]:
    """Only what was given. Options may stand before the command, or after it."""
    words = list(arguments)
    places = (at for at, word in enumerate(words) if word in COMMANDS)
    place = next((at for at in places if words[at - 1 : at] != ["--student"]), None)
    command = None if place is None else words.pop(place)
    return {"command": command, **vars(_parser(command).parse_args(words))}


def _parser(command: str | None) -> Parser:
    commands = "\n".join(f"  {name:<11}{text}" for name, text in COMMANDS.items())
    about = "Watch a genetic algorithm search a map. With no command, opens the window."
    parser = Parser(
        prog=f"landscape-ga {command or ''}".strip(),
        description=COMMANDS[command] if command else f"{about}\n\ncommands:\n{commands}",
        epilog=f"{_settings_help()}\n\n{EXAMPLES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"landscape-ga {__version__}")
    if command in (None, "render", "study", "exercises"):
        usual = "en" if command else "the menu's choice, or the system's"
        add("--lang", metavar="CODE", help=f"{', '.join(languages())} (default: {usual})")
    if command == "check":
        parser.epilog = None
        add("files", metavar="FILE", nargs="+", help="scenarios, or folders of them")
        add("--full", action="store_true", help="rerun all saved trials, with no limit on time")
        add("--json", action="store_true", help="print a list with an object for each file")
        add("--csv", metavar="FILE", type=Path, help="write a row for each file")
        return parser
    if command != "study":
        add("--student", metavar="TEXT", help="derive the seed, and any map not given, from a name")
    if command in ("render", "exercises"):
        add("--answers", action="store_true", help="the teacher's copy")
    if command == "exercises":
        parser.epilog = None
        add("-o", "--output", metavar="FILE", type=Path, help=".pdf or .html (default: print it)")
        return parser
    if command == "study":
        parser.epilog = None
        add("study", metavar="NAME", nargs="?", help="without it, the studies are listed")
        add("--full", action="store_true", help="at the paper's size, which can take minutes")
        add("--seed", metavar="N", help="the seed of its trials (default: 1)")
        add("--workers", metavar="N", help="how many processes (default: one a core)")
        add("--json", action="store_true", help="print the result as one JSON object")
        add("--csv", metavar="FILE", type=Path, help="write its table")
        add("--chart", metavar="FILE.png", type=Path, help="draw its chart")
        return parser
    add("scenario", metavar="SCENARIO", nargs="?", help="a saved scenario; options change it")
    fresh = f"; {FRESH} for a new one each trial" if command == "trials" else ""
    add("--map", help=f"{catalogue.MAP_NAMES}{fresh} (default: fractal)")
    add(
        "--problem", metavar="NAME", help=f"instead of a map, {catalogue.PROBLEM_NAMES}; or FILE.py"
    )
    add("--seed", metavar="N", help="the seed of the run or the trials (default: random)")
    add("--algorithm", metavar="NAME", help=f"{catalogue.ALGORITHM_NAMES}; or FILE.py")
    add("--population", metavar="N", help=f"{POPULATION} (default: see below)")
    add("--budget", metavar="N", help=BUDGET.help)
    add("--set", metavar="KEY=VALUE", action="append", help="see below")
    if command != "run":
        rival = "an algorithm or FILE.py, or settings that differ, such as removal=worst,bias=1.5"
        add("--against", metavar="RIVAL", action="append", help=rival)
    if command in (None, "render"):
        add("--close-up", action="store_true", help="step through a birth beat by beat")
        add("--lesson", metavar="NAME", help=f"{', '.join(own_lessons())}, or a file")
    if command in ("run", "trials"):
        add("--json", action="store_true", help="print the result as one JSON object")
        add("--save", metavar="FILE.json", type=Path, help="save what was run as a scenario")
    if command == "run":
        add("--log", metavar="FILE.csv", type=Path, help="write a row for each bug")
    if command == "trials":
        add("--trials", metavar="N", default="100", help=f"{TRIALS} (default: 100)")
        add("--sweep", metavar="KEY=A,B,C", action="append", help="try each value; may be repeated")
        add("--workers", metavar="N", help="how many processes (default: one a core)")
        add("--csv", metavar="FILE", type=Path, help="write a row for each run")
        add("--chart", metavar="FILE.png", type=Path, help="draw the wins of hills A and B")
    if command == "render":
        add(
            "-o",
            "--output",
            metavar="FILE",
            type=Path,
            required=True,
            help=".png, .gif or .csv; of a lesson, .html or .pdf",
        )
        add("--what", help=f"{', '.join(SUFFIXES)} (default: map, or births for .csv)")
        add("--at", metavar="EVALUATIONS", help="the moment (default: the saved one, or the end)")
        add("--child-waiting", action="store_true", help="with --at: before that birth's selection")
        add("--beat", metavar="K", help="which beat of that birth or generation, from 1")
        add("--other-children", action="store_true", help="with a beat: 200 that might have been")
        add("--from", metavar="EVALUATIONS", help="where a GIF begins (default: the start)")
        add("--frames", metavar="N", help=f"of a GIF: {FRAMES} (default: {USUAL_FRAMES})")
        add("--light", action="store_true", help="the light theme, for print")
        add("--scale", metavar="N", help="enlarge a PNG up to 4 times")
        add("--layers", metavar="A,B", help=f"any of {', '.join(LAYERS)} (default: shading,hills)")
    return parser


def _settings_help() -> str:
    lines = ["With --problem, an algorithm's defaults are those of the problem's paper.", ""]
    for owner in *catalogue.ALGORITHMS.values(), DuelSettings(), *catalogue.PROBLEMS.values():
        if settings := settings_of(owner):
            lines.append(f"settings of {owner.name}, with their defaults:")
        for key, each in settings.items():
            default = f"{key}={as_text(each.default)}"
            if isinstance(each.allowed, Choice):
                lines.append(f"  {default}")
                lines += [f"      {name:<22}{text}" for name, text in each.allowed.options.items()]
            else:
                lines.append(f"  {default:<26}{each.help}")
    return "\n".join(lines)
