"""Work that takes more than a frame, done a piece at a time."""

from collections.abc import Generator, Iterator
from time import perf_counter

from landscape_ga.engine.moments import NEVER
from landscape_ga.engine.run import Run
from landscape_ga.state.playback import FRAME, Playback

STEPS_AT_A_TIME = 200  # of one evaluation each

Pieces = Iterator[float | None]  # after each piece, the seconds to rest, if any
type Work[Result] = Generator[float | None, None, Result]  # yields the share done, if it is known


def complete[Result](work: Work[Result]) -> Result:
    """All in one go, where there is no window to keep alive."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def stepping(run: Run, last_step: int = NEVER) -> Work[None]:
    """To that step, or to the run's end."""
    while run.steps < last_step and not run.stopped:
        count = max(STEPS_AT_A_TIME // (run.search.cost or 1), 1)
        for _ in range(min(count, last_step - run.steps)):
            run.step()
        yield None


def reaching(playback: Playback, moment: int) -> Work[None]:
    playback.reach(moment)
    while playback.seeking:
        done = sum(each.run.moment for each in playback.timelines) / len(playback.timelines)
        yield None if moment == NEVER else done / moment
        playback.tick(0)


class Job:
    def __init__(self, pieces: Pieces) -> None:
        self._pieces = pieces
        self._rest = 0.0
        self.done = False

    def work(self, seconds_passed: float) -> None:
        self._rest -= seconds_passed
        deadline = perf_counter() + FRAME
        while not self.done and self._rest <= 0 and perf_counter() < deadline:
            try:
                self._rest = next(self._pieces) or 0
            except StopIteration:
                self.done = True
