"""The `render` command: from its options to a picture, a film or a table."""

from dataclasses import replace
from pathlib import Path

from landscape_ga.cli.options import Options, note, saved_from
from landscape_ga.cli.printing import name_of
from landscape_ga.core import CodeError, InputError, complete, in_quotes
from landscape_ga.engine import NEVER, moment_of
from landscape_ga.lessons.reading import lesson_named
from landscape_ga.settings import EVALUATIONS, Choice, Whole
from landscape_ga.state import BEAT, CHART_KINDS, LAYERS, USUAL_LAYERS, AppState, charts_of
from landscape_ga.storage.exports import (
    FRAMES,
    SCALES,
    SUFFIXES,
    USUAL_FRAMES,
    Export,
    writing_data,
)
from landscape_ga.storage.scenarios.restoring import restoring
lazy from landscape_ga.ui.export.headless import render
lazy from landscape_ga.ui.export.lesson_pictures import write_lesson
lazy from landscape_ga.ui.launch import qt_started

HANDOUTS = ".html", ".pdf"


def render_command(options: Options) -> int:
    if "lesson" in options:
        return _render_lesson(options)
    if "answers" in options or options["output"].suffix.lower() in HANDOUTS:
        raise InputError("--answers, .html and .pdf are for a lesson; name it with --lesson")
    export, path, wanted = _export_from(options), options["output"], _moment_from(options)
    saved, _ = saved_from(options)
    saved = replace(saved, beat=None) if wanted else saved
    is_map_picture = (export.what, export.suffix) == ("map", ".png")
    needs_run = wanted or "scenario" not in options or not is_map_picture
    if export.what == "terrain":
        saved = replace(saved, moment=None)
    elif saved.moment is None and needs_run:
        saved = replace(saved, moment=wanted or NEVER)
    if "layers" in options:
        names = filter(str.strip, options["layers"].split(","))
        layers = (LAYERS[Choice.among(LAYERS).parse("--layers", name)] for name in names)
        saved = replace(saved, view=replace(saved.view, layers=frozenset(layers)))
    state = complete(restoring(saved))
    for text in state.notes:
        note(text)
    if playback := state.experiment.playback:
        is_stretch = (export.what, export.suffix) == ("map", ".gif")
        unmoved = is_stretch and playback.cursor == playback.start
        if wanted or unmoved:
            complete(playback.reaching(wanted or NEVER))
        export = replace(export, moments=(export.moments[0], playback.cursor))
        if wanted and abs(playback.cursor - wanted) > 1:
            shown = max(each.run.evaluations for each in state.experiment.timelines)
            note(f"no step of this run ends at that evaluation, so {shown:,} is shown")
    for timeline in state.experiment.timelines:
        if timeline.run.error and not timeline.run.is_absent:
            raise CodeError(timeline.run.error)
    if "beat" in options:
        complete(state.close_up.turning_to(BEAT.parse("--beat", options["beat"])))
    _check_shown(export, state)
    if export.is_data:
        complete(writing_data(state.experiment, export.what, path))
    else:
        with qt_started(offscreen=True):
            render(state, export, path)
    scenario, kind = saved.scenario, state.experiment.display.kind.lower()
    print(f"Saved {in_quotes(path)}: {kind} {name_of(scenario.problem)}, seed {scenario.seed}.")
    return 0


def check_handout_name(path: Path) -> None:
    if path.suffix.lower() not in HANDOUTS:
        raise InputError(f"the name after -o must end in {' or '.join(HANDOUTS)}")


def _render_lesson(options: Options) -> int:
    if needless := sorted(options.keys() - {"command", "lesson", "answers", "output", "lang"}):
        raise InputError(f"a lesson brings its own map, rules and view; leave out {needless[0]}")
    check_handout_name(path := options["output"])
    lesson = lesson_named(options["lesson"])
    with qt_started(offscreen=True):
        write_lesson(lesson, path, "answers" in options)
    print(f"Saved {in_quotes(path)}: {lesson.pages} pages of a lesson.")
    return 0


def _check_shown(export: Export, state: AppState) -> None:
    if (kind := CHART_KINDS.get(export.what)) and export.what not in charts_of(state.experiment):
        need = "bugs on bits, as with --algorithm canonical"
        need = "a map with two hills" if kind.needs_camps else need
        need = "a map" if kind.needs_terrain and not state.experiment.display.terrain else need
        raise InputError(f"--what {export.what} needs {need}")
    for name, layer in LAYERS.items():
        if layer in state.view.layers - USUAL_LAYERS and not state.layers.offers(layer):
            note(f"the layer {name} does not apply to this run, and is left out")


def _export_from(options: Options) -> Export:
    suffix = options["output"].suffix.lower()
    fitting = [what for what, suffixes in SUFFIXES.items() if suffix in suffixes]
    if not fitting:
        known = dict.fromkeys(each for suffixes in SUFFIXES.values() for each in suffixes)
        raise InputError(f"the name after -o must end in one of {', '.join(known)}")
    usual = "step" if "beat" in options and suffix == ".png" else fitting[0]
    what = Choice.among(SUFFIXES).parse("--what", options.get("what", usual))
    if what not in fitting:
        raise InputError(f"--what {what} is saved as {' or '.join(SUFFIXES[what])}, not {suffix}")
    export = Export(
        what,
        suffix,
        SCALES.parse("--scale", options.get("scale", "1")),
        (moment_of(EVALUATIONS.parse("--from", options.get("from", "1"))), NEVER),
        FRAMES.parse("--frames", options.get("frames", str(USUAL_FRAMES))),
        "light" in options,
    )
    if "scale" in options and (suffix != ".png" or export.is_data):
        raise InputError("--scale enlarges only a PNG picture; leave it out")
    if {"from", "frames"} & set(options) and (what, suffix) != ("map", ".gif"):
        raise InputError("--from and --frames are for a GIF of the run; leave them out")
    if "beat" in options and (suffix != ".png" or export.is_data):
        raise InputError("--beat picks the moment of a PNG picture; a step's GIF plays every beat")
    return export


def _moment_from(options: Options) -> int | None:
    if "at" in options:
        evaluations = Whole(0, EVALUATIONS.high).parse("--at", options["at"])
        return max(moment_of(evaluations, "child_waiting" in options), 1)
    if "child_waiting" in options:
        raise InputError("--child-waiting needs --at, to say which child")
    return None
