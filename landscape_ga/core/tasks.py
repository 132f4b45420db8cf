"""Long work in slices, so that the window stays alive without threads.

Such work is a generator, named like `writing_births`. It yields after each small piece: the share
that is done, None if that is not known, or WAITING. `Task` runs it a slice at a time, and
`complete` all at once. Closing the generator cancels the work, which then clears up after itself.
"""

from collections.abc import Generator
from contextlib import closing
from time import perf_counter, sleep

FRAME = 0.015  # seconds: a little over 60 frames a second
WAITING = -1.0  # there is nothing to do just now, so the slice may end
PAUSE = 0.005  # seconds until it is worth asking again

type Work[Result] = Generator[float | None, None, Result]


class Task[Result]:
    """A piece of long work that is under way."""

    result: Result  # once it has come to its end

    def __init__(self, work: Work[Result]) -> None:
        self._work = work
        self.running = True
        self.share: float | None = None  # the last thing that it yielded

    def run(self, seconds: float = FRAME) -> None:
        """Do at least one piece, and go on for about so long."""
        deadline = perf_counter() + seconds
        try:
            self.share = next(self._work)
            while self.share != WAITING and perf_counter() < deadline:
                self.share = next(self._work)
        except StopIteration as stop:
            self.running, self.result = False, stop.value
        except BaseException:
            self.cancel()
            raise

    def cancel(self) -> None:
        self.running = False
        self._work.close()


def complete[Result](work: Work[Result]) -> Result:
    """Do it all at once, where there is no window to keep alive."""
    with closing(work):
        try:
            while True:
                if next(work) == WAITING:
                    sleep(PAUSE)
        except StopIteration as stop:
            return stop.value
