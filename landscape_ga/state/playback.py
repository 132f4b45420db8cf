"""Step, Back, Go and seeking: which moment is on show, of one run or of two in a race."""

from collections import deque
from time import perf_counter
from typing import NamedTuple

from landscape_ga.core import FRAME, Point, Task, Work
from landscape_ga.core.events import Event
from landscape_ga.engine import NEVER, evaluations_at
from landscape_ga.replay import Timeline
from landscape_ga.replay.history import Birth
from landscape_ga.state.view import FLAT_OUT, ViewOptions

READABLE_SPEED = 2  # up to here, Go shows every step in full

WAIT_SLICE = 0.015  # seconds of work at a time while the user waits for a result
FLASH_SECONDS, BEAT_SECONDS = 0.3, 1.4


class Flash(NamedTuple):
    """A newborn in a fast run."""

    point: Point
    parents: list[Point]
    progress: float


class Playback:
    """Moves one timeline, or two in step, to the `cursor`, and animates the step there."""

    def __init__(self, timelines: list[Timeline], view: ViewOptions) -> None:
        self.timelines = timelines
        self.view = view  # for its speed, and where to pause
        # The searches set the end. A baseline comes last and follows them.
        self._order = sorted(timelines, key=lambda each: (each.run.algorithm.baseline, each.start))
        searches = [each for each in timelines if not each.run.algorithm.baseline]
        self._searches = searches or timelines
        self.start = min(each.start for each in self._searches)
        self.cursor = self.start  # the runs may need time to get there
        self.going = False
        self.by_hand = False  # whether Step or Back was used last, rather than Go
        self.progress = 1.0  # of the present step's animation
        self.lead = 0  # how many beats of the next step the close-up has shown
        self._owed = 0.0  # moments that Go is due to pass
        self._last_moment = NEVER  # Go stops there
        self._worked = self._painting = FRAME / 2  # how the latest frames were spent
        self._takes: dict[type[Event], float] = {}  # seconds for a step, which cannot be cut short
        self._seek: Task[None] | None = None
        self._clock = 0.0
        self._newborns: deque[tuple[Timeline, Birth, float]] = deque()

    @property
    def furthest(self) -> int:
        return max(each.furthest for each in self._searches)

    @property
    def position(self) -> int:
        """The cursor, as it is shown. Going, it trails the latest generation, but is not behind."""
        leading = all(each.run.moment == each.furthest for each in self._searches)
        return self.furthest if self.going and leading else self.cursor

    @property
    def end(self) -> int:
        """The last moment, once it is known."""
        return self.furthest if all(each.complete for each in self._searches) else NEVER

    @property
    def seeking(self) -> bool:
        return any(not each.is_at(self.cursor) or self._overdrew(each) for each in self.timelines)

    @property
    def ended(self) -> bool:
        return self.cursor >= self.end and not self.seeking

    @property
    def shows_steps(self) -> bool:
        return not self.going or self.view.speed <= READABLE_SPEED

    @property
    def moving(self) -> bool:
        """Whether `tick` has anything to do."""
        return self.going or self.seeking or self.progress < 1 or bool(self._newborns)

    def next_event(self) -> type[Event]:
        """The next step of the run furthest behind, among those with a step still to take."""
        ahead = [each for each in self._order if not each.run.stopped and not self.ended]
        return min(
            ahead or self._order, key=lambda each: each.run.moment + each.run.algorithm.baseline
        ).run.next_event()

    def took_part(self, timeline: Timeline) -> bool:
        """In a race, one run may have had no part in the latest step."""
        return timeline.run.previous == self._before and timeline.run.moment >= self.cursor

    def is_next(self, timeline: Timeline) -> bool:
        """Whether a run has a part in the next step."""
        return timeline.run.moment == self._shown and not (timeline.run.stopped or self.ended)

    def progress_of(self, timeline: Timeline) -> float:
        return self.progress if self.took_part(timeline) and not self.lead else 1.0

    def is_over(self, timeline: Timeline) -> bool:
        """Whether it is time to show a run's result."""
        return bool(self.ended or timeline.run.stopped) and self.progress_of(timeline) == 1

    def flashes(self, timeline: Timeline) -> list[Flash]:
        """The recent newborns."""
        return [
            Flash(
                birth.point,
                timeline.history.parents_of(birth),
                (self._clock - born) / FLASH_SECONDS,
            )
            for owner, birth, born in self._newborns
            if owner is timeline
        ]

    def step(self) -> None:
        """The run moves at once and the animation follows, so no press can be lost."""
        if not self.ended:
            self._move_to((self.cursor if self.seeking else self._shown) + 1)
            self.progress = 0.0

    def back(self) -> None:
        self._move_to(max(self.cursor - 1 if self.seeking else self._before, self.start))

    def seek(self, moment: int) -> None:
        self.reach(min(moment, self.furthest))

    def reach(self, moment: int) -> None:
        """Like `seek`, but also to where the runs have not been yet."""
        self._move_to(min(max(moment, self.start), self.end))

    def reaching(self, moment: int) -> Work[None]:
        """Like `reach`, where no timer calls `tick`."""
        self.halt()
        self.cursor, self.by_hand, self.lead = min(max(moment, self.start), self.end), True, 0
        return self._seeking()

    def go(self, births: int | None = None) -> None:
        if not (self.ended or self.seeking):
            self.going, self.by_hand, self.lead = True, False, 0
            self._owed = 1  # the first step comes at once, however slow the speed
            self._last_moment = self.cursor + self.cursor % 2 + 2 * births if births else NEVER

    def stop(self) -> None:
        self.going = False
        self.progress = 1.0
        if not self.seeking:
            self.cursor = self._shown

    def halt(self) -> None:
        """Stop moving altogether, wherever the runs are."""
        self.stop()
        self._newborns.clear()
        self._seek = None
        if self.seeking:
            self.cursor = max(min(each.run.moment for each in self.timelines), self.start)

    def tick(self, seconds: float) -> None:
        self._clock += seconds
        while self._newborns and self._clock - self._newborns[0][2] >= FLASH_SECONDS:
            self._newborns.popleft()
        if self.seeking:
            self._catch_up()
        elif self.going:
            self._go_on(seconds)
        else:
            length = max(each.event.seconds if each.event else 1 for each in self.timelines)
            length = BEAT_SECONDS if self.view.close_up else length
            self.progress = min(self.progress + seconds / length, 1)

    @property
    def _shown(self) -> int:
        """The last moment at which all runs stand as they do at the cursor."""
        moments = (each.run.moment for each in self.timelines)
        next_change = min((each for each in moments if each >= self.cursor), default=self.cursor)
        return min(next_change, self.end)

    @property
    def _before(self) -> int:
        """The last moment at which some run stood otherwise than it does at the cursor."""
        runs = (each.run for each in self.timelines)
        return max(run.moment if run.moment < self.cursor else run.previous for run in runs)

    def _overdrew(self, timeline: Timeline) -> bool:
        """A climber's step on bits measures many strings: perhaps more than its rival ever does."""
        run = timeline.run
        return timeline not in self._searches and run.moment > max(self.end + 1, timeline.start)

    def _move_to(self, moment: int) -> None:
        self.halt()
        self.cursor, self.by_hand, self.lead = moment, True, 0
        self._catch_up()

    def _catch_up(self) -> None:
        if not (self._seek and self._seek.running):
            self._seek = Task(self._seeking())
        self._seek.run(WAIT_SLICE)

    def _seeking(self) -> Work[None]:
        for timeline in self._order:
            yield from timeline.seeking(self.cursor)
            if self._overdrew(timeline):
                yield from timeline.seeking(timeline.run.previous)
                timeline.change(timeline.run.algorithm, evaluations_at(self.end))
            self.cursor = min(self.cursor, self.end)
        self.cursor = self._shown

    def _go_on(self, seconds: float) -> None:
        began = perf_counter()
        deadline = began + self._time_to_work(seconds) / len(self.timelines)
        goal = min(self._due(seconds), self._last_moment)

        reached = self.cursor
        for timeline in self._order:
            evaluations = timeline.run.evaluations
            goal = min(self._run(timeline, reached, goal, deadline), self.end)
            reached = min(max(reached, timeline.run.moment), goal)
            # One flash a frame: more would bury the bugs.
            flashing = timeline.run.evaluations > evaluations and not self.shows_steps
            if flashing and (birth := timeline.history.birth_of(timeline.run.evaluations)):
                self._newborns.append((timeline, birth, self._clock))
        self.cursor = goal
        if goal == self._last_moment or (self._shown == self.end and not self.seeking):
            self.stop()
        self._worked = perf_counter() - began

    def _due(self, seconds: float) -> int:
        """What does not fit into this frame is dropped, so that Go never has a backlog."""
        speed = self.view.speed
        if not self.shows_steps:
            owed = 1e6 if speed == FLAT_OUT else self._owed + 2 * speed * seconds
            moments, self._owed = divmod(owed, 1)
            return self.cursor + int(moments)
        # Slowly, it goes by steps, however many evaluations each takes. A birth is two.
        each = 1 if self._order[0].run.algorithm.baseline else 2
        steps, self._owed = divmod(self._owed + each * speed * seconds, 1)
        self.progress = min(1.5 * self._owed, 1.0)  # the finished picture lingers
        return self._shown + 1 if steps else self.cursor

    def _run(self, timeline: Timeline, reached: int, goal: int, deadline: float) -> int:
        """Catch up with the other run, then go on while there is time. Returns the new goal."""
        run = timeline.run
        while run.moment < goal and not run.stopped:
            began, kind = perf_counter(), run.next_event()
            latest = deadline - self._takes.get(kind, 0)  # to begin it
            if run.moment < reached:
                timeline.advance(reached)
            elif began > latest and run.moment > self.cursor:
                return run.moment
            else:
                steps = run.steps
                timeline.advance(goal, latest)
                self._takes[kind] = (perf_counter() - began) / max(run.steps - steps, 1)
            if timeline.milestone in self.view.pause_at:
                self.stop()
                return min(run.moment, goal)
        return goal

    def _time_to_work(self, last_frame: float) -> float:
        """What painting leaves of a frame; but if painting is slow, the run gets more than that."""
        self._painting += 0.2 * (min(last_frame - self._worked, FRAME) - self._painting)
        return max(FRAME - self._painting, 0.75 * self._painting)
