"""The command line, with a file for each command. Qt is loaded only to draw."""

import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from landscape_ga.cli.arguments import COMMANDS, parse
from landscape_ga.cli.options import Options
from landscape_ga.core import InputError, in_quotes
from landscape_ga.core.assets import languages
from landscape_ga.core.console import has_console, supply_streams
from landscape_ga.settings import Choice
from landscape_ga.storage.files import check_writable
lazy from landscape_ga.cli.check import check_command
lazy from landscape_ga.cli.exercises import exercises_command
lazy from landscape_ga.cli.render import render_command
lazy from landscape_ga.cli.run import run_command
lazy from landscape_ga.cli.study import study_command
lazy from landscape_ga.cli.trials import trials_command
lazy from landscape_ga.cli.window import window_command
lazy from landscape_ga.ui.launch import qt_advice, tell_without_console
lazy from landscape_ga.ui.window.languages import speak

# Behind a lambda, a command is loaded only if it is wanted.
HANDLERS: dict[str | None, Callable[[], Callable[[Options], int]]] = {
    None: lambda: window_command,
    "run": lambda: run_command,
    "trials": lambda: trials_command,
    "render": lambda: render_command,
    "study": lambda: study_command,
    "exercises": lambda: exercises_command,
    "check": lambda: check_command,
}


def main(arguments: Sequence[str] | None = None) -> int:
    supply_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows would get a code page
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            options = parse(sys.argv[1:] if arguments is None else arguments)
            _check_outputs(options)
            _take_language(options)
            status = HANDLERS[options["command"]]()(options)
        finally:
            sys.stdout.flush()
    except InputError as error:
        print(f"landscape-ga: {error}", file=sys.stderr)
        if not has_console() and not COMMANDS.keys() & {*(arguments or sys.argv[1:])}:
            tell_without_console(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # such as a full disk; what is still to be printed would fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        is_closed = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if is_closed or isinstance(error, BrokenPipeError):
            return 1  # the reader has had enough, like `head`
        print(f"landscape-ga: cannot finish: {error.strerror or error}", file=sys.stderr)
        return 2
    return status


def _check_outputs(options: Options) -> None:
    """Refuse bad output paths early. Only a scenario may be saved over its own input file."""
    named = {"map", "scenario", "algorithm", "problem", "lesson"}
    inputs = {Path(options[key]).resolve(): key for key in named & set(options)}
    inputs |= {Path(name).resolve(): "files" for name in options.get("files", [])}
    for output in sorted({"log", "save", "csv", "output", "chart"} & set(options)):
        path = options[output]
        check_writable(path)
        if (source := inputs.get(path.resolve())) and (source, output) != ("scenario", "save"):
            raise InputError(f"{in_quotes(path)} would be overwritten; choose another name")
        inputs[path.resolve()] = output


def _take_language(options: Options) -> None:
    if "lang" in options:
        options["lang"] = Choice.among(languages()).parse("--lang", options["lang"])
        with qt_advice():
            speak(options["lang"])
