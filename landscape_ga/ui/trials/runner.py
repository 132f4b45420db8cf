"""Keeps trials going in the background, from a timer."""

from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from landscape_ga.trials import Plan, Results, TrialTask

POLL_SECONDS, NEWS_SECONDS = 0.008, 0.4


class TrialRunner(QObject):
    """Runs one `TrialTask` at a time, and signals its progress."""

    started = Signal()
    progressed = Signal()  # now and then while they run, and once more when they stop
    trial_opened = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.task: TrialTask | None = None
        self.kept: TrialTask | None = None  # the last one saved, or that a lesson can bring back
        self._last_news = 0.0
        self._timer = QTimer(self)
        self._timer.setInterval(20)
        self._timer.timeout.connect(self._poll)

    @property
    def results(self) -> Results | None:
        return self.task.results[0] if self.task else None

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def is_unsaved(self) -> bool:
        return bool(self.task and self.task is not self.kept and (self.running or self.task.done))

    def start(self, *plans: Plan) -> None:
        task = TrialTask(plans)
        self.cancel()
        self.task = task
        self._timer.start()
        self.started.emit()
        self.progressed.emit()

    def adopt(self, results: Results) -> None:
        """Those of a scenario that has been opened."""
        self.cancel()
        self.task = self.kept = TrialTask.finished(results)
        self.started.emit()
        self.progressed.emit()

    def take_over(self, other: TrialRunner) -> None:
        self.task, self.kept, other.task = other.task, other.kept, None
        other._timer.stop()
        if self.task and self.task.running:
            self._timer.start()

    def cancel(self) -> None:
        if self.task and self.running:
            self._timer.stop()
            self.task.cancel()
            self.progressed.emit()

    def _poll(self) -> None:
        assert self.task
        try:
            self.task.run(POLL_SECONDS)
        finally:
            if not self.task.running:
                self.cancel()
        if self.running and perf_counter() > self._last_news + NEWS_SECONDS:
            self._last_news = perf_counter()
            self.progressed.emit()
