"""Keeps trials going in the background, from a timer."""

from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from landscape_ga.runs.trials.plan import Plan
from landscape_ga.runs.trials.pool import Pool
from landscape_ga.runs.trials.results import Results

NEWS_SECONDS = 0.4


class Runner(QObject):
    started = Signal()
    progressed = Signal()  # now and then while they run, and once more when they stop
    trial_opened = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool: Pool | None = None
        self._last_news = 0.0
        self._timer = QTimer(self)
        self._timer.setInterval(20)
        self._timer.timeout.connect(self._poll)

    @property
    def results(self) -> Results | None:
        return self._pool.results if self._pool else None

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, plan: Plan) -> None:
        self.cancel()
        self._pool = Pool(plan)
        self._timer.start()
        self.started.emit()
        self.progressed.emit()

    def cancel(self) -> None:
        if self._pool and self.running:
            self._timer.stop()
            self._pool.cancel()
            self.progressed.emit()

    def _poll(self) -> None:
        assert self._pool
        self._pool.poll()
        if not self._pool.running:
            self.cancel()
        elif perf_counter() > self._last_news + NEWS_SECONDS:
            self._last_news = perf_counter()
            self.progressed.emit()
