"""Getting back to a saved moment in the window, by running there again."""

import numpy as np

from landscape_ga.core import Bug, InputError, Work, fill, ids_of, tr
from landscape_ga.engine import Run, moment_of
from landscape_ga.problems.displays.survey import surveying
from landscape_ga.replay import Timeline
from landscape_ga.state import AppState, Playback
from landscape_ga.storage.scenarios.checking import Replay, checking, close
from landscape_ga.storage.scenarios.contents import STEPS_LATER, SavedScenario


def restoring(saved: SavedScenario) -> Work[AppState]:
    """Rebuild the saved moment in a new state, so that giving up halfway disturbs nothing."""
    yield from surveying(saved.scenario.problem)
    state, timelines = AppState(saved.scenario, saved.view), []
    state.trials = saved.trials
    state.experiment.tally.winners |= {key: each.copy() for key, each in saved.tally.items()}
    yield None
    for side in range(len(saved.runs)) if saved.moment else ():
        run = yield from saved.starting(side)
        yield None
        timeline = Timeline(run)
        yield from timeline.reading_bugs()
        if population := saved.runs[side].population:
            latest = moment_of(population.evaluations) + STEPS_LATER.high
            yield from timeline.seeking(latest, population.steps)
        replay = yield from checking(saved, side, run)
        if replay.loses_past:
            saved = saved.without_past(side)
            timeline = Timeline((yield from saved.starting(side)))
        if timeline.run.origin:
            state.notes.append(past_note(replay, timeline.run))
        elif replay is Replay.RECORDING:
            state.notes.append(replay.reason)
        timelines.append(timeline)
    if saved.moment:
        state.experiment.playback = playback = Playback(timelines, state.view)
        yield from playback.reaching(saved.moment)
        playback.by_hand = playback.cursor > playback.start
    for timeline in state.experiment.timelines:
        yield from timeline.reading_bugs()
    yield from _checking_view(state)
    if saved.moment and saved.beat:
        zoom = state.view.zoom
        try:
            yield from state.close_up.reaching(saved.beat)
        except InputError as error:
            yield from playback.reaching(saved.moment)
            state.notes.append(tr("The beat was left out: {0}.", error))
        state.view.zoom = zoom
    return state


def past_note(replay: Replay, run: Run) -> str:
    """Tell the user why a run begins with saved bugs."""
    assert run.origin
    text = tr("It goes on from the bugs saved at evaluation {count}.")
    return f"{replay.reason} {fill(text, count=run.origin.evaluations)}"


def _checking_view(state: AppState) -> Work[None]:
    """What does not fit the map or the run is left out, with a note."""
    view, display, timeline = state.view, state.experiment.display, state.experiment.timeline
    if view.guesses and not display.terrain:
        view.guesses = ()
        state.notes.append(tr("The guesses were left out: only a map has fog to guess in."))
    if view.contest and not display.camps:
        view.contest = False
        state.notes.append(tr("The contest view was left out: there are no two hills here."))
    if wanted := view.chosen:
        view.chosen = (yield from _finding(wanted, timeline)) if timeline else None
    if wanted and not view.chosen:
        text = tr("The chosen bug #{id} was left out: this run has no such bug.")
        state.notes.append(fill(text, id=wanted.id))


def _finding(bug: Bug, timeline: Timeline) -> Work[Bug | None]:
    """Find a saved bug in the run. It may be alive, dead, or ahead of a rewound run."""
    run, problem = timeline.run, timeline.run.problem
    living = run.search.bugs
    for row in np.flatnonzero(ids_of(living) == bug.id).tolist():
        own = living[row]
        return own if close([own.fitness, *own.genome], [bug.fitness, *bug.genome]) else None
    if run.evaluations < bug.id <= run.budget:
        timeline = timeline.fork(keep_changes=True)
        while timeline.run.evaluations < bug.id and not timeline.run.stopped:
            yield from timeline.seeking(max(moment_of(bug.id), timeline.run.moment + 1))
    birth = timeline.history.birth_of(bug.id)
    is_there = (
        birth.point == timeline.display.place(bug.genome) if birth else bug.id <= run.evaluations
    )
    if problem.own_code:  # which is not here to ask
        return bug if is_there else None
    values = (each.fitness_function()(bug.genome) for each in problem.states or [problem])
    return bug if is_there and any(close(each, bug.fitness) for each in values) else None
