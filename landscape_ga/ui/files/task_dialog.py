"""Long work on files, with progress and Cancel."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QWidget

from landscape_ga.core import PAUSE, WAITING, InputError, Task, Work, tr
from landscape_ga.ui.widgets import Turns, button, label, progress_bar, vbox

PATIENCE = 0.4  # seconds until the dialog shows
SLICE = 0.005  # seconds of work in one turn


class QueuedTask(NamedTuple):
    title: str
    task: Task[Any]
    then: Callable[[Any], object]
    since: float
    saves: bool


class TaskDialog(QDialog):
    """A queue of tasks, run from a timer. It shows itself once one of them takes a while."""

    failed = Signal(Exception)

    def __init__(self, turns: Turns, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tasks")
        self.setWindowTitle("landscape-ga")
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setFixedWidth(420)
        self._waiting: deque[QueuedTask] = deque()
        self._after_saving: Callable[[], object] | None = None
        self._title, self._bar = label(name="task_title", wrap=True), progress_bar("task_progress")
        column = vbox(self._title, self._bar, on=self, spacing=12, margins=None)
        cancel = button("cancel_task", tr("Cancel"), self.reject)
        column.addWidget(cancel, 0, Qt.AlignmentFlag.AlignRight)
        self._timer = QTimer(self)
        self._timer.timeout.connect(partial(turns.take, self._work))

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    @property
    def saving(self) -> bool:
        return any(each.saves for each in self._waiting)

    def start[Result](
        self, title: str, work: Work[Result], then: Callable[[Result], object], saves: bool = False
    ) -> None:
        self._waiting.append(QueuedTask(title, Task(work), then, perf_counter(), saves))
        self._timer.start()

    def save(self, path: Path, work: Work[None], then: Callable[[str], object]) -> None:
        """`then` gets the news. Only Cancel gives such work up."""
        news = tr("Saved as {name}.", name=path.name)
        self.start(tr("Saving {name}…", name=path.name), work, lambda _: then(news), saves=True)

    def after_saving(self, go_on: Callable[[], object]) -> None:
        """Call `go_on` once all is saved. If that fails, the user must be able to try again."""
        self._after_saving = go_on
        self.keep_only_saving()

    def keep_only_saving(self) -> None:
        for queued in [each for each in self._waiting if not each.saves]:
            self._drop(queued)

    def reject(self) -> None:
        self._after_saving = None
        for queued in [*self._waiting]:
            self._drop(queued)

    def _work(self) -> None:
        if not self._waiting:  # cancelled while it waited for its turn
            return
        queued = self._waiting[0]
        try:
            queued.task.run(SLICE)
        except Exception as error:
            self._after_saving = None
            self._drop(queued)
            if not isinstance(error, InputError):
                raise
            self.failed.emit(error)
            return
        if queued.task.running:
            self._timer.setInterval(round(1000 * PAUSE) if queued.task.share == WAITING else 0)
            self._show(queued)
            return
        self._drop(queued)
        queued.then(queued.task.result)
        if not self.saving and (go_on := self._after_saving):
            self._after_saving = None
            go_on()

    def _show(self, queued: QueuedTask) -> None:
        if perf_counter() > queued.since + PATIENCE:
            share = queued.task.share
            self._title.setText(queued.title)
            self._bar.setMaximum(0 if share in (None, WAITING) else 1000)
            self._bar.setValue(round(1000 * min(share or 0, 1)))
            self.show()

    def _drop(self, queued: QueuedTask) -> None:
        self._waiting.remove(queued)
        queued.task.cancel()
        if not self._waiting:
            self._timer.stop()
            self.hide()
