"""Keeps trials going in the background, from a timer."""

from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from landscape_ga.trials.plan import Plan
from landscape_ga.trials.pool import Pool
from landscape_ga.trials.results import Results

NEWS_SECONDS = 0.4


class TrialRunner(QObject):
    started = Signal()
    progressed = Signal()  # now and then while they run, and once more when they stop
    trial_opened = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pool: Pool | None = None
        self.kept: Pool | None = None  # the last that was saved, or that a lesson can bring back
        self._last_news = 0.0
        self._timer = QTimer(self)
        self._timer.setInterval(20)
        self._timer.timeout.connect(self._poll)

    @property
    def results(self) -> Results | None:
        return self.pool.results[0] if self.pool else None

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def is_unsaved(self) -> bool:
        return bool(self.pool and self.pool is not self.kept and (self.running or self.pool.done))

    def start(self, *plans: Plan) -> None:
        self.cancel()
        self.pool = Pool(plans)
        self._timer.start()
        self.started.emit()
        self.progressed.emit()

    def take_over(self, other: TrialRunner) -> None:
        self.pool, self.kept, other.pool = other.pool, other.kept, None
        other._timer.stop()
        if self.pool and self.pool.running:
            self._timer.start()

    def cancel(self) -> None:
        if self.pool and self.running:
            self._timer.stop()
            self.pool.cancel()
            self.progressed.emit()

    def _poll(self) -> None:
        assert self.pool
        if self.pool.running:
            self.pool.poll()
        if not self.pool.running:
            self.cancel()
        elif perf_counter() > self._last_news + NEWS_SECONDS:
            self._last_news = perf_counter()
            self.progressed.emit()
