"""Long work on files, done in slices, with progress and Cancel once it takes a while."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from landscape_ga.core import InputError, fill, tr
from landscape_ga.state.jobs import Work
from landscape_ga.state.playback import FRAME
from landscape_ga.ui.widgets.inputs import button
from landscape_ga.ui.widgets.text import label

PATIENCE = 0.4  # seconds until the dialog shows


class Chore(NamedTuple):
    title: str
    work: Work[Any]
    then: Callable[[Any], object]
    since: float
    saves: bool = False


class TaskDialog(QDialog):
    failed = Signal(Exception)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tasks")
        self.setWindowTitle("landscape-ga")
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setFixedWidth(420)
        self._waiting: deque[Chore] = deque()
        self._after_saving: Callable[[], object] | None = None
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

    @property
    def saving(self) -> bool:
        return any(each.saves for each in self._waiting)

    def start[Result](
        self, title: str, work: Work[Result], then: Callable[[Result], object], saves: bool = False
    ) -> None:
        self._waiting.append(Chore(title, work, then, perf_counter(), saves))
        self._timer.start()

    def save(self, path: Path, work: Work[None], then: Callable[[str], object]) -> None:
        """`then` gets the news. Only Cancel gives such work up."""
        title, news = (
            fill(text, name=path.name) for text in (tr("Saving {name}…"), tr("Saved as {name}."))
        )
        self.start(title, work, lambda _: then(news), saves=True)

    def after_saving(self, go_on: Callable[[], object]) -> None:
        """Not if a file fails or is cancelled: the user must be able to try again."""
        self._after_saving = go_on
        self.keep_only_saving()

    def keep_only_saving(self) -> None:
        for chore in [each for each in self._waiting if not each.saves]:
            self._drop(chore)

    def reject(self) -> None:
        self._after_saving = None
        for chore in [*self._waiting]:
            self._drop(chore)

    def _work(self) -> None:
        chore, deadline = self._waiting[0], perf_counter() + FRAME
        try:
            share = next(chore.work)
            while perf_counter() < deadline:
                share = next(chore.work)
        except StopIteration as done:
            self._drop(chore)
            chore.then(done.value)
            if not self.saving and (go_on := self._after_saving):
                self._after_saving = None
                go_on()
        except InputError as error:
            self._after_saving = None
            self._drop(chore)
            self.failed.emit(error)
        except Exception:
            self._after_saving = None
            self._drop(chore)  # or the dead work would next seem to have finished
            raise
        else:
            self._show(chore, share)

    def _show(self, chore: Chore, share: float | None) -> None:
        if perf_counter() > chore.since + PATIENCE:
            self._title.setText(chore.title)
            self._bar.setMaximum(0 if share is None else 1000)
            self._bar.setValue(round(1000 * min(share or 0, 1)))
            self.show()

    def _drop(self, chore: Chore) -> None:
        """Closing a piece of work makes it clear up after itself."""
        self._waiting.remove(chore)
        chore.work.close()
        if not self._waiting:
            self._timer.stop()
            self.hide()
