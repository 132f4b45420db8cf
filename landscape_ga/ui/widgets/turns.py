"""Qt does all that is due in one turn of its event loop, and a click waits for the sum of it."""

from collections import deque
from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

BRIEF = 0.002  # seconds: after a longer turn, the next is left to input
MOST_SKIPPED = 3  # turns in a row, or a long drag would never be painted


class Turns(QTimer):
    """A window's queue of work, its painting included. Input is read between any two pieces."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[Callable[[], object]] = deque()
        self._last_turn, self._skipped = 0.0, 0
        self.setSingleShot(True)
        self.timeout.connect(self._next)
        window.installEventFilter(self)

    def take(self, *pieces: Callable[[], object]) -> None:
        """One after another, unless they are still waiting from the last time."""
        if pieces[0] not in self._waiting:
            self._waiting += pieces
            self.start()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if wants_painting := event.type() == QEvent.Type.UpdateRequest:
            self.take(self._paint)
        return wants_painting

    def _paint(self) -> None:
        self._window.event(QEvent(QEvent.Type.UpdateRequest))

    def _next(self) -> None:
        before, self._last_turn = self._last_turn, perf_counter()
        if self._last_turn - before > BRIEF and self._skipped < MOST_SKIPPED:
            self._skipped += 1
            self.start()
            return
        piece, self._skipped = self._waiting.popleft(), 0
        if self._waiting:
            self.start()
        piece()
