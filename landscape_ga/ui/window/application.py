"""The running program. It builds its window anew when the language changes."""

from typing import Any

from PySide6.QtCore import Qt

from landscape_ga.state import AppState
from landscape_ga.ui.window.languages import chosen, speak
from landscape_ga.ui.window.main_window import MainWindow
from landscape_ga.ui.window.preferences import preferences


class Application:
    """Owns the state, and the main window that shows it."""

    def __init__(self, state: AppState, language: str | None = None) -> None:
        self._state = state
        self.window = self._window_in(language or chosen())

    def report(self, *exception: Any) -> None:
        self.window.error_dialog.report(*exception)

    def _window_in(self, language: str) -> MainWindow:
        speak(language)
        window = MainWindow(self._state)
        window.languages.picked.connect(self._change, Qt.ConnectionType.QueuedConnection)
        return window

    def _change(self, language: str) -> None:
        if self.window.waits_for_saving(lambda: self._change(language)):
            return
        preferences().setValue("language", language)
        before, self.window = self.window, self._window_in(language)
        self.window.take_over(before)
