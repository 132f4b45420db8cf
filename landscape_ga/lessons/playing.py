"""Preparing the state that a slide talks about. It is built anew, whatever the user did."""

from collections.abc import Callable, Mapping

from landscape_ga.core import InputError, Point, Work
from landscape_ga.engine import evaluations_at
from landscape_ga.lessons.lesson import Action, Lesson
from landscape_ga.problems.landscape import Landscape
from landscape_ga.state import SAVED_OPTIONS, AppState, Mode, set_rules, start_race
from landscape_ga.storage.scenarios.restoring import restoring


def _raise(error: InputError) -> None:
    raise error


def preparing_slide(
    lesson: Lesson,
    index: int,
    live: bool = False,
    guesses: Mapping[Landscape, tuple[Point, ...]] | None = None,
    report: Callable[[InputError], object] = _raise,
) -> Work[AppState]:
    """If `live`, the slide's last action is left under way, for the class to watch.

    `report` gets a mistake that shows only now, so that it need not hold up the class.
    """
    first = max(at for at, slide in enumerate(lesson.slides[: index + 1]) if slide.scenario)
    slides = lesson.slides[first : index + 1]
    assert slides[0].scenario
    state = yield from restoring(slides[0].scenario)
    state.view.pause_at = frozenset()  # a run must get as far as the text says
    if guesses and slides[-1].keeps_guesses:
        state.view.guesses += guesses.get(state.experiment.display.map, ())
    for slide in slides:
        state.view.chosen = state.view.chosen if slide.scenario else None
        for action in (*slide.before, *slide.actions):
            is_last = slide is slides[-1] and any(action is each for each in slide.actions[-1:])
            yield from _acting(state, action, live and is_last)
            if action.kind == "choose" and not state.view.chosen and slide is slides[-1]:
                fault = f"bug {action.value:,} is not alive at that moment"
                report(InputError(f"{action.place}: {fault}"))
    yield from state.layers.modelling()
    return state


def _acting(state: AppState, action: Action, live: bool) -> Work[None]:
    value, playback = action.value, state.experiment.playback
    match action.kind:
        case "scatter":
            state.experiment.prepare(seed=value)
            state.experiment.scatter()
        case "rules":
            set_rules(state.experiment, value, state.experiment.scenario.budget)
        case "race":
            start_race(state.experiment, value)
        case kind if kind in SAVED_OPTIONS:
            setattr(state.view, kind, value)
        case "choose" if state.experiment.timeline:
            bugs = state.experiment.timeline.run.bugs
            state.selection.choose(next((bug for bug in bugs if bug.id == value), None))
        case "step" if playback:
            for _ in range(value):
                state.close_up.step()
                yield from _settling(state)
            if not live:
                playback.stop()
        case "beat" if playback:
            try:
                yield from state.close_up.reaching(value)
            except InputError as error:
                raise InputError(f"{action.place}: {error}") from None
            playback.progress = 0 if live else 1
        case "go" if playback and live and value > playback.cursor + 1:
            playback.go(births=evaluations_at(value) - evaluations_at(playback.cursor))
        case "go" | "jump" if playback:
            yield from playback.reaching(value)
            playback.by_hand = False
    yield from _settling(state)


def _settling(state: AppState) -> Work[None]:
    while state.experiment.mode in (Mode.SCATTERING, Mode.SEEKING):
        yield None
        state.tick(0)
