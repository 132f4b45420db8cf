"""Work that takes more than a frame, done a piece at a time."""

from collections.abc import Iterator
from time import perf_counter

from landscape_ga.runs.playback import FRAME

Pieces = Iterator[float | None]  # after each piece, the seconds to rest, if any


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
