"""A run that can go back: it returns to a checkpoint and takes the same steps again."""

from copy import copy, deepcopy
from math import inf
from time import perf_counter
from typing import NamedTuple

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import CodeError, Work, complete, fitness_of, genomes_of, ids_of
from landscape_ga.core.blocked_list import BlockedList
from landscape_ga.core.events import Context, Event
from landscape_ga.engine import NEVER, Run, winner_of
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay.census import Census, Milestone
from landscape_ga.replay.checkpoints import Checkpoint, Checkpoints
from landscape_ga.replay.history import History
from landscape_ga.replay.lookahead import Lookahead, context_of
from landscape_ga.replay.series import Figures, Series, sample, stride_at
from landscape_ga.replay.step_log import log_of_founders, take_steps

MOST_MARKS = 10_000
MOST_STEPS, PIECE_SECONDS = 20_000, 0.005  # in one piece of work
NEAR = 200  # a long replay leaves a checkpoint so many moments before its goal, for Back


class Bookmark(NamedTuple):
    """A milestone at its moment."""

    moment: int
    evaluations: int
    milestone: Milestone


class Timeline:
    """A run with its records and checkpoints. Its clock is `Run.moment`."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.start = run.moment
        self.display = display = display_of(run.problem)
        self._hills = hills = display.hills
        founders, landscape = log_of_founders(run, display), display.map
        self._context: Context | None = None
        self._ahead = Lookahead(run)
        # The present moment
        self.census = Census(self.ground, hills, display.camps, founders)
        self.first_owner = self.census.owner  # a hill that had all founders took nothing over
        self.event: Event | None = None  # the step that led to it
        self.milestone: Milestone | None = None  # and what was special about that

        # The run as far as it has ever gone
        self.furthest = self.start
        self.complete = False  # whether that is to its end
        self.winner: int | None = None  # the hill that leads then, or the last to hold all bugs
        self.marks: list[Bookmark] = []
        self.series = Series(sample(run, self.census))
        self.history = History(landscape)
        self.history.record(founders, run.evaluations)
        if run.origin:  # these founders were not born one after another
            self.history.forget_births(run.evaluations)
        self._note_furthest(None)

        spacing = max(4000, run.size, 20 * min(run.search.cost, 1000))
        self._checkpoints = Checkpoints(spacing)

    @property
    def furthest_step(self) -> int:
        return int(self.series.figures().step[-1])

    def now(self) -> Figures:
        return Figures.of(sample(self.run, self.census))

    @property
    def context(self) -> Context | None:
        """The context of the step that led to this moment."""
        if not self.event:
            return None
        if not (self._context and self._context.event is self.event):
            self._context = context_of(self.event, self.run, self.ahead)
        return self._context

    @property
    def ahead(self) -> Lookahead:
        self._ahead = self._ahead.after(self.run)
        return self._ahead

    @property
    def ground(self) -> Landscape:
        """The map as it is now."""
        return display_of(self.run.ground).map

    def is_at(self, moment: int) -> bool:
        """A run stands after the first step that reaches a moment, or at its start or end."""
        return self.run.previous < moment and (self.run.moment >= moment or bool(self.run.stopped))

    def advance(self, moment: int, deadline: float = inf, last_step: int = NEVER) -> None:
        """Go toward a later moment, but only to a milestone, or until `perf_counter()` is late."""
        run = self.run
        is_new, until = run.moment == self.furthest, self.furthest
        if is_new:
            until = self._checkpoints.keep_up(run, self.census, deadline)
        start, until = run.moment, min(until, moment)
        to_changes = (step - run.steps for step in (*run.changes, last_step) if step > run.steps)
        most, ground = min([MOST_STEPS, *to_changes]), self.ground
        if is_new and not self.display.terrain:  # its figures are known only at a log's end
            most = min(most, stride_at(run.steps) - run.steps % stride_at(run.steps))
        try:
            log = take_steps(
                run, most, until, deadline, self.display, self._hills, self.census.holders
            )
        except CodeError as error:
            self._end_before(error, start)
            return
        assert log.last
        self._context, self._ahead = None, self.ahead  # lets go of the steps that are past
        totals = self.census.follow(log, ground)
        self.event, self.milestone = log.last, self.census.milestone(log.last, run)
        if is_new:
            self.history.record(log, run.evaluations)
            self.series.record(log, totals, sample(run, self.census))
            self._note_furthest(self.milestone)
            if run.steps in run.changes:  # as a saved run has them lying ahead
                self._note_furthest(Milestone.CHANGE)

    def _end_before(self, error: CodeError, start: int) -> None:
        """The failed step has left the run half changed, so the steps before it are replayed."""
        run, checkpoint = self.run, self._checkpoints.last_before(start)
        assert checkpoint
        run.end_at(run.steps, str(error))
        complete(self._returning_to(checkpoint))
        while not run.stopped:
            self.advance(NEVER)
        self._forget_future()

    def _returning_to(self, checkpoint: Checkpoint) -> Work[None]:
        yield from checkpoint.restoring(self.run, self.census)
        self.event = self.milestone = None  # until the next step

    def seeking(self, moment: int, last_step: int = NEVER) -> Work[None]:
        """Move to any moment. If that is given up halfway, the run stands at some true moment."""
        run, goal = self.run, max(moment, self.start)
        start = self._checkpoints.last_before(goal)
        if start and (run.moment < start.moment or run.previous >= goal):
            yield from self._returning_to(start)
            if run.moment < goal and not run.stopped:  # at once, since only the start has no event
                self.advance(run.moment + 1)
            yield from self.reading_bugs()
        while not self.is_at(goal) and run.steps < last_step:
            yield None if goal == NEVER else run.moment / goal
            far = run.moment < goal - NEAR
            self.advance(goal - NEAR if far else goal, perf_counter() + PIECE_SECONDS, last_step)
            if far and goal - NEAR <= run.moment < goal:
                yield None
                self._checkpoints.near = Checkpoint(run, self.census)

    def reading_bugs(self) -> Work[None]:
        """Many bugs remember their columns. Read ahead, those keep no caption waiting."""
        run = self.run
        if isinstance(run.search.bugs, BlockedList):
            for read in [fitness_of, ids_of, genomes_of][: 3 if self.display.terrain else 2]:
                yield None
                read(run.search.bugs)
            yield None

    def change(self, algorithm: Algorithm, budget: int) -> None:
        """Go on from this moment under other rules. What came after it is forgotten."""
        run, is_news = self.run, algorithm != self.run.algorithm
        run.go_on_with(budget)
        if is_news:
            run.take_up(algorithm)
        self._forget_future()
        mark = Bookmark(run.moment, run.evaluations, Milestone.CHANGE)
        if is_news and run.steps and self.rules_since() != mark:
            self._note_furthest(Milestone.CHANGE)

    def rules_since(self) -> Bookmark | None:
        """The change that brought the rules now in force, unless they were there from the start."""
        changes = (mark for mark in reversed(self.marks) if mark.milestone is Milestone.CHANGE)
        return next((mark for mark in changes if mark.moment <= self.run.moment), None)

    def fork(self, keep_changes: bool = False) -> Timeline:
        """A copy of this moment and its past, free to go another way.

        With `keep_changes` it goes the same way, through the changes of rule that lie ahead.
        """
        other = copy(self)
        other.run = self.run.fork(keep_changes)
        maps = self.display.map, *self.display.map.states
        shared = {id(each): each for each in (*maps, self._hills, self.display.camps)}
        records = self.census, self.series, self.history
        other.census, other.series, other.history = deepcopy(records, shared)
        other._forget_future()
        return other

    def _forget_future(self) -> None:
        run = self.run
        self._context, self._ahead = None, Lookahead(run)
        self._checkpoints = self._checkpoints.before(run.moment)
        self.marks = [mark for mark in self.marks if mark.moment <= run.moment]
        self.series.forget_after(sample(run, self.census))
        self.history.forget_after(run.evaluations)
        self._note_furthest(None)

    def _note_furthest(self, milestone: Milestone | None) -> None:
        run = self.run
        self.furthest, self.complete = run.moment, run.stopped is not None
        self.winner = self.census.owner
        if run.stopped:
            self.winner = winner_of(run, self._hills, self.census.holders, self.census.camps)
        if milestone:
            if len(self.marks) >= MOST_MARKS:
                del self.marks[1::2]
            self.marks.append(Bookmark(run.moment, run.evaluations, milestone))
