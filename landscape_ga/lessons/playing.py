"""The state that a slide talks about, always built anew: whatever the user did cannot matter."""

from collections.abc import Callable, Iterable, Mapping

from landscape_ga.core import InputError, Point, Work
from landscape_ga.engine.moments import evaluations_at
from landscape_ga.lessons.lesson import Action, Lesson
from landscape_ga.problems.landscape import Landscape
from landscape_ga.state.app_state import AppState, modelling
from landscape_ga.state.experiment import Mode
from landscape_ga.storage.scenarios.restoring import replaying


def _raise(error: InputError) -> None:
    raise error


def preparing_slide(
    lesson: Lesson,
    index: int,
    live: bool = False,
    guesses: Mapping[Landscape, Iterable[Point]] | None = None,
    report: Callable[[InputError], object] = _raise,
) -> Work[AppState]:
    """If `live`, the slide's last action is left under way, for the class to watch.

    `report` gets a mistake that shows only now, so that it need not hold up the class.
    """
    first = max(at for at, slide in enumerate(lesson.slides[: index + 1]) if slide.scenario)
    slides = lesson.slides[first : index + 1]
    assert slides[0].scenario
    bench = yield from replaying(slides[0].scenario)
    bench.pace.pause_at.clear()  # a run must get as far as the text says
    for point in (
        guesses.get(bench.stage.landscape, ()) if guesses and slides[-1].keeps_guesses else ()
    ):
        bench.stage.guess(point)
    for slide in slides:
        bench.chosen = bench.chosen if slide.scenario else None
        for action in slide.actions:
            is_last = slide is slides[-1] and action is slide.actions[-1]
            yield from _acting(bench, action, live and is_last)
            if action.kind == "choose" and not bench.chosen and slide is slides[-1]:
                report(
                    InputError(f"{action.place}: bug {action.value:,} is not alive at that moment")
                )
    yield from modelling(bench)
    return bench


def _acting(bench: AppState, action: Action, live: bool) -> Work[None]:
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
        case "schema":
            bench.schema = value
        case "zoom":
            bench.stage.part = value
        case "choose" if bench.timeline:
            bench.attend_to(next((bug for bug in bench.timeline.run.bugs if bug.id == value), None))
        case "step" if playback:
            for _ in range(value):
                playback.step()
                yield from _settling(bench)
            if not live:
                playback.stop()
        case "go" if playback and live and value > playback.cursor + 1:
            playback.go(births=evaluations_at(value) - evaluations_at(playback.cursor))
        case "go" | "jump" if playback:
            yield from playback.reaching(value)
            playback.by_hand = False
    yield from _settling(bench)


def _settling(bench: AppState) -> Work[None]:
    while bench.mode in (Mode.SCATTERING, Mode.SEEKING):
        yield None
        bench.tick(0)
