"""A run that can go back: it returns to a checkpoint and takes the same steps again."""

from copy import copy, deepcopy
from math import inf
from time import perf_counter
from typing import NamedTuple

from landscape_ga.core import Algorithm, Event, Work
from landscape_ga.engine.contest import leading_hill
from landscape_ga.engine.moments import NEVER
from landscape_ga.engine.run import Run
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay.census import Census, Milestone
from landscape_ga.replay.checkpoints import Checkpoint, Checkpoints
from landscape_ga.replay.history import History
from landscape_ga.replay.series import Figures, Series, sample, stride_at
from landscape_ga.replay.step_log import founding, take_steps

MOST_MARKS = 10_000
MOST_STEPS, PIECE_SECONDS = 20_000, 0.01  # in one piece of work
NEAR = 200  # a long replay leaves a checkpoint so many moments before its goal, for Back


class Mark(NamedTuple):
    moment: int
    evaluations: int
    milestone: Milestone


class Timeline:
    """Its clock is `Run.moment`."""

    def __init__(self, run: Run, hills: Hills) -> None:
        founders, landscape = founding(run), run.problem.map
        self.run = run
        self.start = run.moment
        self._landscape, self._hills = landscape, hills

        # The present moment
        self.census = Census(self.ground, hills, founders)
        self.first_owner = self.census.owner  # a hill that had all founders took nothing over
        self.event: Event | None = None  # the step that led to it
        self.milestone: Milestone | None = None  # and what was special about that

        # The run as far as it has ever gone
        self.furthest = self.start
        self.complete = False  # whether that is to its end
        self.winner: int | None = None  # the hill that leads then, or the last to hold all bugs
        self.marks: list[Mark] = []
        self.series = Series(sample(run, self.census))
        self.history = History(landscape)
        self.history.record(founders, run.evaluations)
        if run.origin:  # these founders were not born one after another
            self.history.forget_births(run.evaluations)
        self._note_furthest(None)

        spacing = max(4000, run.algorithm.population, 20 * min(run.search.cost, 1000))
        self._checkpoints = Checkpoints(spacing)

    def now(self) -> Figures:
        return Figures.of(sample(self.run, self.census))

    def leader(self) -> int:
        return leading_hill(self.census.holders, self.run, self._hills)

    @property
    def ground(self) -> Landscape:
        """The map as it is now."""
        return self.run.ground.map

    def is_at(self, moment: int) -> bool:
        """A run stands after the first step that reaches a moment, or at its start or end."""
        return self.run.previous < moment and (self.run.moment >= moment or bool(self.run.stopped))

    def advance(self, moment: int, deadline: float = inf, last_step: int = NEVER) -> None:
        """Go toward a later moment, but only to a milestone, or until `perf_counter()` is late."""
        run = self.run
        is_new, until = run.moment == self.furthest, self.furthest
        if is_new:
            step = self.event, self.milestone
            until = self._checkpoints.keep_up(run, self.census, step, deadline)
        until = min(until, moment)
        to_changes = (step - run.steps for step in (*run.changes, last_step) if step > run.steps)
        most, ground = min([MOST_STEPS, *to_changes]), self.ground
        if is_new and not run.problem.is_map:  # its figures are known only at a stretch's end
            most = min(most, stride_at(run.steps) - run.steps % stride_at(run.steps))
        stretch = take_steps(run, most, until, deadline, self._hills, self.census.holders)
        assert stretch.last
        totals = self.census.follow(stretch, ground)
        self.event, self.milestone = stretch.last, self.census.milestone(stretch.last, run)
        if is_new:
            self.history.record(stretch, run.evaluations)
            self.series.record(stretch, totals, sample(run, self.census))
            self._note_furthest(self.milestone)
            if run.steps in run.changes:  # as a saved run has them lying ahead
                self._note_furthest(Milestone.CHANGE)

    def seeking(self, moment: int, last_step: int = NEVER) -> Work[None]:
        """Move to any moment. If that is given up halfway, the run stands at some true moment."""
        run, goal = self.run, max(moment, self.start)
        start = self._checkpoints.last_by(goal)
        if start and (run.moment < start.moment or run.previous >= goal):
            self.event, self.milestone = yield from start.restoring(run, self.census)
        while not self.is_at(goal) and run.steps < last_step:
            yield None if goal == NEVER else run.moment / goal
            far = run.moment < goal - NEAR
            self.advance(goal - NEAR if far else goal, perf_counter() + PIECE_SECONDS, last_step)
            if far and goal - NEAR <= run.moment < goal:
                self._checkpoints.near = Checkpoint(run, self.census, (self.event, self.milestone))

    def change(self, algorithm: Algorithm, budget: int) -> None:
        """Go on from this moment under other rules. What came after it is forgotten."""
        run, is_news = self.run, algorithm != self.run.algorithm
        run.go_on_with(budget)
        if is_news:
            run.take_up(algorithm)
        self._forget_future()
        if (
            is_news
            and run.steps
            and self.rules_since() != Mark(run.moment, run.evaluations, Milestone.CHANGE)
        ):
            self._note_furthest(Milestone.CHANGE)

    def rules_since(self) -> Mark | None:
        """The change that brought the rules now in force, unless they were there from the start."""
        changes = (mark for mark in reversed(self.marks) if mark.milestone is Milestone.CHANGE)
        return next((mark for mark in changes if mark.moment <= self.run.moment), None)

    def fork(self) -> Timeline:
        """A copy of this moment and its past, free to go another way."""
        other = copy(self)
        other.run = self.run.fork()
        shared = {
            id(each): each for each in (self._landscape, *self._landscape.states, self._hills)
        }
        records = self.census, self.series, self.history
        other.census, other.series, other.history = deepcopy(records, shared)
        other._forget_future()
        return other

    def _forget_future(self) -> None:
        run = self.run
        self._checkpoints = self._checkpoints.before(run.moment)
        self.marks = [mark for mark in self.marks if mark.moment <= run.moment]
        self.series.forget_after(sample(run, self.census))
        self.history.forget_after(run.evaluations)
        self._note_furthest(None)

    def _note_furthest(self, milestone: Milestone | None) -> None:
        run = self.run
        self.furthest, self.complete = run.moment, run.stopped is not None
        self.winner = self.leader() if run.stopped else self.census.owner
        if milestone:
            if len(self.marks) >= MOST_MARKS:
                del self.marks[1::2]
            self.marks.append(Mark(run.moment, run.evaluations, milestone))
