"""Theme, presenter mode and animations; and remembering how the window was left."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt
from PySide6.QtGui import QAction, QWindowStateChangeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from landscape_ga.ui.panel.panel import Panel
from landscape_ga.ui.widgets import Turns, apply_theme
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller
from landscape_ga.ui.window.preferences import preferences

PLAIN_WIDTH, PLAIN_HEIGHT = 1000, 620  # presenting enlarges the type as if the screen had this size


class Appearance(QObject):
    """Applies the theme and presenter mode, and keeps them in the preferences."""

    def __init__(
        self,
        controller: Controller,
        commands: Commands,
        panel: Panel,
        tools: Sequence[QWidget],
        turns: Turns,
        window: QMainWindow,
    ) -> None:
        """`tools` are put away while presenting."""
        super().__init__(window)
        self._controller, self._commands, self._panel = controller, commands, panel
        self._tools, self._turns, self._window = tools, turns, window
        self._geometry = QByteArray()
        window.installEventFilter(self)
        commands.light.toggled.connect(self._change_colours)
        commands.present.toggled.connect(self._present)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """The system can end full screen too, as by a Mac's green button."""
        if isinstance(event, QWindowStateChangeEvent):
            was_full = event.oldState() & Qt.WindowState.WindowFullScreen
            if was_full and not (self._window.isFullScreen() or self._window.isMinimized()):
                self._commands.present.setChecked(False)
        return False

    def recall(self) -> bool:
        """Returns whether this is the first launch."""
        kept = preferences()
        for name, action in self._switches().items():
            action.setChecked(bool(kept.value(name, action.isChecked(), bool)))
        self._panel.page = str(kept.value("page", ""))
        if isinstance(geometry := kept.value("geometry"), QByteArray):
            self._window.restoreGeometry(geometry)
        first = not kept.contains("launched")
        kept.setValue("launched", True)
        return first

    def remember(self) -> None:
        kept = preferences()
        for name, action in self._switches().items():
            kept.setValue(name, action.isChecked())
        kept.setValue("page", self._panel.page)
        presenting = self._commands.present.isChecked()
        kept.setValue("geometry", self._geometry if presenting else self._window.saveGeometry())

    def _switches(self) -> dict[str, QAction]:
        commands = self._commands
        animations = commands.switches["animated"]
        return {"light": commands.light, "animations": animations, "panel": commands.panel}

    def _present(self, presenting: bool) -> None:
        """The tools never meet the large type, which would force the window to grow."""
        window = self._window
        if presenting:
            self._geometry = window.saveGeometry()
        else:
            self._dress()
        for tool in self._tools:
            tool.setVisible(not presenting)
        if presenting:
            self._dress()
            window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)
        else:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
        window.setFocus()

    def _change_colours(self) -> None:
        """Either half goes through all widgets, so on the screen each has its own turn."""
        if (handle := self._window.windowHandle()) and handle.isExposed():
            self._turns.take(self._undress, self._dress, self._controller.refresh)
        else:
            self._dress()

    def _undress(self) -> None:
        self._window.setStyleSheet("")

    def _dress(self) -> None:
        screen = self._window.screen().size()
        fitting = max(min(screen.width() / PLAIN_WIDTH, screen.height() / PLAIN_HEIGHT), 1.25)
        zoom = fitting if self._commands.present.isChecked() else 1
        apply_theme(self._window, self._commands.light.isChecked(), zoom)
        self._turns.take(self._controller.refresh)
