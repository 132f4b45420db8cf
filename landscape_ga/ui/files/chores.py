"""Long work on files, done in slices, with progress and Cancel once it takes a while."""

from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from landscape_ga.core import InputError
from landscape_ga.language import tr
from landscape_ga.runs.jobs import Work
from landscape_ga.runs.playback import FRAME
from landscape_ga.ui.inputs import button
from landscape_ga.ui.text import label

PATIENCE = 0.4  # seconds until the dialog shows


class Chore(NamedTuple):
    title: str
    work: Work[Any]
    then: Callable[[Any], object]
    since: float


class Chores(QDialog):
    failed = Signal(Exception)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("chores")
        self.setWindowTitle("landscape-ga")
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setFixedWidth(420)
        self._waiting: deque[Chore] = deque()
        self._title, self._bar = label(name="chore_title", wrap=True), QProgressBar()
        self._bar.setObjectName("chore_progress")
        self._bar.setTextVisible(False)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addWidget(self._title)
        column.addWidget(self._bar)
        cancel = button("cancel_chore", tr("Cancel"), self.reject)
        column.addWidget(cancel, 0, Qt.AlignmentFlag.AlignRight)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start[Result](
        self, title: str, work: Work[Result], then: Callable[[Result], object]
    ) -> None:
        self._waiting.append(Chore(title, work, then, perf_counter()))
        self._timer.start()

    def reject(self) -> None:
        """Closing a piece of work makes it clear up after itself."""
        while self._waiting:
            self._drop()

    def _work(self) -> None:
        chore, deadline = self._waiting[0], perf_counter() + FRAME
        try:
            share = next(chore.work)
            while perf_counter() < deadline:
                share = next(chore.work)
        except StopIteration as done:
            self._drop()
            chore.then(done.value)
        except InputError as error:
            self._drop()
            self.failed.emit(error)
        except Exception:
            self._drop()  # or the dead work would next seem to have finished
            raise
        else:
            self._show(chore, share)

    def _show(self, chore: Chore, share: float | None) -> None:
        if perf_counter() > chore.since + PATIENCE:
            self._title.setText(chore.title)
            self._bar.setMaximum(0 if share is None else 1000)
            self._bar.setValue(round(1000 * min(share or 0, 1)))
            self.show()

    def _drop(self) -> None:
        self._waiting.popleft().work.close()
        if not self._waiting:
            self._timer.stop()
            self.hide()
