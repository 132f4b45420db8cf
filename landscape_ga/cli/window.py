"""No command: the window."""

from pathlib import Path

from landscape_ga.cli.options import Options, saved_from
from landscape_ga.core import InputError
from landscape_ga.lessons.reading import lesson_named
lazy from landscape_ga.ui.launch import launch


def window_command(options: Options) -> int:
    if "lesson" in options and len(options.keys() - {"command", "lang"}) > 1:
        raise InputError("a lesson brings its own map and rules; give --lesson alone")
    lesson = lesson_named(options["lesson"]) if "lesson" in options else None
    saved, report = saved_from(options)
    path = Path(options["scenario"]) if "scenario" in options else None
    is_given = bool({"map", "problem"} & options.keys())
    named = dict.fromkeys(options.get(part) for part in ("problem", "algorithm"))
    files = [options["own_files"][name] for name in named if name in options["own_files"]]
    return launch(saved, path, report, lesson, options.get("lang"), files, is_given)
