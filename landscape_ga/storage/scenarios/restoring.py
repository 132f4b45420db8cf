"""Getting back to a saved moment by running there again, in the window or without it."""

from dataclasses import replace

import numpy as np

from landscape_ga.core import Bug, Work, fill, tr
from landscape_ga.core.bugs import ids_of
from landscape_ga.engine.moments import moment_of
from landscape_ga.engine.run import Run
from landscape_ga.replay.timeline import Timeline
from landscape_ga.state.app_state import AppState
from landscape_ga.state.playback import Playback
from landscape_ga.storage.scenarios.checking import Replay, checking, close
from landscape_ga.storage.scenarios.contents import STEPS_LATER, Look, SavedRun, SavedScenario


def replaying(saved: SavedScenario) -> Work[AppState]:
    """On a bench of its own, so that giving up halfway disturbs nothing."""
    bench = AppState(saved.scenario, saved.look.contest)
    yield None
    hills, timelines = bench.stage.hills, []
    yield None
    for side in range(len(saved.courses)) if saved.moment else ():
        run = yield from saved.starting(side)
        yield None
        timeline = Timeline(run, hills)
        if population := saved.courses[side].population:
            latest = moment_of(population.evaluations) + STEPS_LATER.high
            yield from timeline.seeking(latest, population.steps)
        replay = yield from checking(saved, side, run)
        if replay.loses_past:
            saved = saved.without_past(side)
            timeline = Timeline((yield from saved.starting(side)), hills)
        if timeline.run.origin:
            bench.notes.append(past_note(replay, timeline.run))
        timelines.append(timeline)
    if saved.moment:
        bench.playback = playback = Playback(timelines, bench.pace)
        yield from playback.reaching(saved.moment)
        playback.by_hand = playback.cursor > playback.start
    yield from _showing(saved.look, bench)
    return bench


def past_note(replay: Replay, run: Run) -> str:
    """For a run that begins with saved bugs."""
    assert run.origin
    text = tr("It goes on from the bugs saved at evaluation {count}.")
    return f"{replay.reason} {fill(text, count=run.origin.evaluations)}"


def _showing(look: Look, bench: AppState) -> Work[None]:
    """What does not fit the map or the run is left out, with a note."""
    bench.layers, bench.angle, bench.stage.part = look.layers, look.angle, look.part
    bench.pace, bench.side, bench.schema = look.pace.copy(), look.side, look.schema
    if bench.playback:
        bench.playback.pace = bench.pace
    for point in look.guesses if bench.on_landscape else ():
        bench.stage.guess(point)
    if look.guesses and not bench.on_landscape:
        bench.notes.append(tr("The guesses were left out: only a map has fog to guess in."))
    if look.contest and not bench.stage.contest:
        bench.notes.append(tr("Twin peaks was left out: there are no two hills here."))
    if look.chosen and bench.timeline:
        bench.chosen = yield from _finding(look.chosen, bench.timeline)
    if look.chosen and not bench.chosen:
        text = tr("The chosen bug #{id} was left out: this run has no such bug.")
        bench.notes.append(fill(text, id=look.chosen.id))


def _finding(bug: Bug, timeline: Timeline) -> Work[Bug | None]:
    """The run's own, if it is alive. It may also have died, or lie ahead of a rewound run."""
    run, problem = timeline.run, timeline.run.problem
    living = run.search.bugs
    for row in np.flatnonzero(ids_of(living) == bug.id).tolist():
        own = living[row]
        return own if close([own.fitness, *own.genome], [bug.fitness, *bug.genome]) else None
    if run.evaluations < bug.id <= run.budget:
        timeline = timeline.fork()
        timeline.run.changes = run.changes.copy()
        while timeline.run.evaluations < bug.id and not timeline.run.stopped:
            yield from timeline.seeking(max(moment_of(bug.id), timeline.run.moment + 1))
    birth = timeline.history.birth_of(bug.id)
    is_there = birth.point == problem.place(bug.genome) if birth else bug.id <= run.evaluations
    values = (each.fitness_function()(bug.genome) for each in problem.states or [problem])
    return bug if is_there and any(close(each, bug.fitness) for each in values) else None


class Finisher:
    """Takes each side to its end, without the records that a window needs."""

    def __init__(self, saved: SavedScenario) -> None:
        self._saved = saved
        self.runs: dict[int, Run] = {}  # by side, once it has passed its saved moment
        self.replays: dict[int, Replay] = {}

    def finishing(self) -> Work[None]:
        saved = self._saved
        for side in saved.sides:
            run = yield from saved.starting(side)
            if population := saved.courses[side].population:
                yield from run.stepping(population.steps)
            self.replays[side] = yield from checking(saved, side, run)
            if self.replays[side].loses_past:
                run = yield from saved.without_past(side).starting(side)
            searches = [each for each in self.runs.values() if not each.algorithm.baseline]
            if run.algorithm.baseline and searches:
                run.go_on_with(searches[0].evaluations)
            self.runs[side] = run
            yield from run.stepping()

    def saved(self) -> SavedScenario:
        """As far as the runs have come."""
        courses = [
            SavedRun.of(self.runs[side]) if side in self.runs else course
            for side, course in enumerate(self._saved.courses)
        ]
        moment = max((run.moment for run in self.runs.values()), default=self._saved.moment)
        return replace(self._saved, courses=tuple(courses), moment=moment)
