"""Showing the user an exception that nobody expected."""

import traceback
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from landscape_ga.core import tr
from landscape_ga.ui.window.controller import Controller


class ErrorDialog(QMessageBox):
    """Shows an exception with its traceback, and stops the run."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWindowTitle(tr("Unexpected error"))

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        traceback.print_exception(kind, error, trace)
        if self.isVisible():  # a fault that repeats with every frame is shown once
            return
        text = tr(
            "Something went wrong, and the run was stopped.\n\n{kind}: {error}\n\n"
            "This is a fault in the program. To show it to someone, save the scenario."
        )
        self.setIcon(QMessageBox.Icon.Critical)  # only now, since it is slow to load
        self.setText(text.format(kind=kind.__name__, error=error))
        self.setDetailedText("".join(traceback.format_exception(kind, error, trace)))
        self.open()
        self._controller.do(self._controller.state.experiment.halt)
