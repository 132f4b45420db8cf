"""The running program. It builds its window anew when the language changes."""

from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt

from landscape_ga.state import AppState
from landscape_ga.ui.window.languages import chosen, speak
from landscape_ga.ui.window.main_window import MainWindow
from landscape_ga.ui.window.preferences import preferences


class Application:
    """Owns the state, and the main window that shows it."""

    def __init__(self, state: AppState, language: str | None = None) -> None:
        self._state = state
        self.window = self._next = self._window_in(language or chosen())

    def report(self, *exception: Any) -> None:
        self.window.error_dialog.report(*exception)

    def end(self) -> None:
        """No event loop is left to delete the window, and a script speaks English."""
        self.window.deleteLater()
        for _ in range(2):  # one widget's end can call for another's
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        speak("en")

    def _window_in(self, language: str) -> MainWindow:
        speak(language)
        window = MainWindow(self._state)
        window.languages.picked.connect(self._change, Qt.ConnectionType.QueuedConnection)
        return window

    def _change(self, language: str) -> None:
        if self.window.waits_for_saving(lambda: self._change(language)):
            return
        preferences().setValue("language", language)
        self.window.turns.take(partial(self._build, language), self._dress, self._hand_over)

    def _build(self, language: str) -> None:
        self._next = self._window_in(language)

    def _dress(self) -> None:
        self.window.appearance.remember()
        self._next.appearance.recall()

    def _hand_over(self) -> None:
        before, self.window = self.window, self._next
        self.window.take_over(before)
