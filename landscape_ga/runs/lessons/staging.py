"""The state that a slide talks about, always built anew: whatever the user did cannot matter."""

from landscape_ga.core import InputError, Point
from landscape_ga.runs.jobs import Work, reaching
from landscape_ga.runs.lab import Mode
from landscape_ga.runs.lessons.lesson import Action, Lesson
from landscape_ga.runs.saved.replay import replaying
from landscape_ga.runs.workbench import Workbench


def staging(
    lesson: Lesson, index: int, live: bool = False, guesses: tuple[Point, ...] = ()
) -> Work[Workbench]:
    """If `live`, the slide's last action is left under way, for the class to watch."""
    first = max(at for at, slide in enumerate(lesson.slides[: index + 1]) if slide.scenario)
    slides = lesson.slides[first : index + 1]
    assert slides[0].scenario
    bench = yield from replaying(slides[0].scenario)
    bench.pace.pause_at.clear()  # a run must get as far as the text says
    for point in guesses if slides[-1].keeps_guesses and len(slides) > 1 else ():
        bench.stage.guess(point)
    for slide in slides:
        bench.chosen = bench.chosen if slide.scenario else None
        for action in slide.actions:
            is_last = slide is slides[-1] and action is slide.actions[-1]
            yield from _acting(bench, action, live and is_last)
    return bench


def _acting(bench: Workbench, action: Action, live: bool) -> Work[None]:
    value, playback = action.value, bench.playback
    match action.kind:
        case "scatter":
            bench.prepare(seed=value)
            bench.scatter()
        case "rules":
            bench.set_rules(value, bench.scenario.budget)
        case "race":
            bench.race(value)
        case "speed":
            bench.pace.speed = value
        case "layers":
            bench.layers = value
        case "zoom":
            bench.stage.part = value
        case "choose" if bench.timeline:
            bench.attend_to(next((bug for bug in bench.timeline.run.bugs if bug.id == value), None))
            if not bench.chosen:
                raise InputError(f"{action.place}: bug {value:,} is not alive at that moment")
        case "step" if playback:
            for _ in range(value):
                playback.step()
                yield from _settling(bench)
            if not live:
                playback.stop()
        case "go" if playback and live and value > playback.cursor + 1:
            playback.go(births=value // 2 - (playback.cursor + 1) // 2)
        case "go" | "jump" if playback:
            yield from reaching(playback, value)
            playback.by_hand = False
    yield from _settling(bench)


def _settling(bench: Workbench) -> Work[None]:
    while bench.mode in (Mode.SCATTERING, Mode.SEEKING):
        yield None
        bench.tick(0)
