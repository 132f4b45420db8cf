"""Step, Back, Go and seeking: which moment of a run is on show, and how it moves on."""

from collections import deque
from dataclasses import dataclass, field
from math import inf
from time import perf_counter

from landscape_ga.core import Born, Point
from landscape_ga.runs.census import Milestone
from landscape_ga.runs.inquiry import Odds, odds_behind
from landscape_ga.runs.timeline import Timeline

USUAL_SPEED = 40  # births a second
CONTEST_SPEED = 10  # two hills share the bugs for some 300 births: half a minute
READABLE_SPEED = 2  # up to here, Go shows every step in full
FLAT_OUT = inf

FRAME = 0.015  # seconds: a little over 60 frames a second
WAIT_SLICE = 0.03  # seconds of work at a time while the user waits for a result
BIRTH_SECONDS, REMOVAL_SECONDS, FLASH_SECONDS = 1.3, 1.0, 0.3


@dataclass
class Pace:
    """How Go goes. It outlives the run."""

    speed: float = USUAL_SPEED
    pause_at: set[Milestone] = field(default_factory=set)


class Playback:
    def __init__(self, timeline: Timeline, pace: Pace) -> None:
        self.timeline = timeline
        self.run = timeline.run
        self.pace = pace
        self.cursor = 0  # the step asked for; the run may need a few frames to get there
        self.going = False
        self.by_hand = False  # whether Step or Back was used last, rather than Go
        self.progress = 1.0  # of the present step's animation
        self._owed = 0.0  # steps that Go is due to take
        self._last_step = inf  # Go stops there
        self._worked = self._painting = FRAME / 2  # how the latest frames were spent
        self._clock = 0.0
        self._newborns: deque[tuple[Point, float]] = deque()
        self._odds: dict[int, Odds] = {}

    @property
    def seeking(self) -> bool:
        return self.cursor != self.run.steps

    @property
    def ended(self) -> bool:
        return self.run.stopped is not None and not self.seeking

    @property
    def shows_steps(self) -> bool:
        return not self.going or self.pace.speed <= READABLE_SPEED

    @property
    def moving(self) -> bool:
        """Whether `tick` has anything to do."""
        return self.going or self.seeking or self.progress < 1 or bool(self._newborns)

    def flashes(self) -> list[tuple[Point, float]]:
        """Recent newborns, each with its flash's progress."""
        return [(point, (self._clock - born) / FLASH_SECONDS) for point, born in self._newborns]

    def odds(self) -> Odds | None:
        """Those behind the present step, worked out once for caption and chart."""
        step = self.run.steps
        if self.timeline.event and step not in self._odds:
            self._odds = {step: odds_behind(self.timeline.event, self.run)}
        return self._odds.get(step)

    def step(self) -> None:
        """The run moves at once and the animation follows, so no press can be lost."""
        if not self.ended:
            self._move_to(self.cursor + 1)
            self.progress = 0.0

    def back(self) -> None:
        self._move_to(max(self.cursor - 1, 0))

    def seek(self, step: int) -> None:
        self._move_to(min(max(step, 0), self.timeline.length))

    def go(self, births: float = inf) -> None:
        if not (self.ended or self.seeking):
            self.going, self.by_hand = True, False
            self._owed = 1.0  # the first step comes at once, however slow the speed
            unfinished = self.timeline.event is not None and not self.timeline.event.ends_cycle
            self._last_step = self.run.steps + unfinished + 2 * births

    def stop(self) -> None:
        self.going = False
        self.progress = 1.0

    def halt(self) -> None:
        """Stop moving altogether, wherever the run is."""
        self.stop()
        self._newborns.clear()
        self.cursor = self.run.steps

    def tick(self, seconds: float) -> None:
        self._clock += seconds
        while self._newborns and self._clock - self._newborns[0][1] >= FLASH_SECONDS:
            self._newborns.popleft()
        if self.seeking:
            self._catch_up()
        elif self.going:
            self._go_on(seconds)
        else:
            duration = BIRTH_SECONDS if isinstance(self.timeline.event, Born) else REMOVAL_SECONDS
            self.progress = min(self.progress + seconds / duration, 1.0)

    def _move_to(self, step: int) -> None:
        self.halt()
        self.cursor, self.by_hand = step, True
        self._catch_up()

    def _catch_up(self) -> None:
        self.timeline.approach(self.cursor, perf_counter() + WAIT_SLICE)
        if self.run.stopped:
            self.cursor = min(self.cursor, self.run.steps)

    def _go_on(self, seconds: float) -> None:
        run, timeline = self.run, self.timeline
        start, evaluations = perf_counter(), run.evaluations
        deadline = start + self._time_to_work(seconds)
        # What does not fit into this frame is dropped, so that Go never has a backlog.
        due = 1e6 if self.pace.speed == FLAT_OUT else self._owed + 2 * self.pace.speed * seconds
        self._owed = due % 1
        self.progress = min(1.5 * self._owed, 1.0)  # and the finished picture stays a moment
        goal = int(min(run.steps + int(due), self._last_step))
        while self.going and run.steps < goal:
            timeline.advance(goal - run.steps, deadline)
            if (
                run.stopped
                or run.steps == self._last_step
                or timeline.milestone in self.pace.pause_at
            ):
                self.stop()
            if perf_counter() > deadline:
                break
        self.cursor = run.steps
        self._worked = perf_counter() - start
        # One flash a frame: more would bury the bugs.
        flashing = run.evaluations > evaluations and not self.shows_steps
        if flashing and (birth := timeline.history.birth_of(run.evaluations)):
            self._newborns.append((birth.point, self._clock))

    def _time_to_work(self, last_frame: float) -> float:
        """What painting leaves of a frame; but if painting is slow, the run gets more than that."""
        self._painting += 0.2 * (min(last_frame - self._worked, FRAME) - self._painting)
        return max(FRAME - self._painting, 1.4 * self._painting)
