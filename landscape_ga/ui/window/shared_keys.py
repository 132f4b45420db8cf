"""Keys that mean one thing at the desk, and another in front of a class or in a focused control."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QTabBar,
    QWidget,
)

from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller

NEEDS_ARROWS = QAbstractSlider | QAbstractScrollArea | QComboBox | QTabBar


class SharedKeys(QObject):
    """Hands the arrows, B and "." to the commands that should have them just now."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__(commands)
        self._controller, self._commands = controller, commands
        shared = [commands.back, commands.onward, commands.backward]
        shared += commands.higher, commands.lower, commands.blank
        self._own_keys = {action: action.shortcuts() for action in shared}
        self._focus_needs_arrows = False
        controller.changed.connect(self._share)
        commands.present.toggled.connect(self._share)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _before: QWidget | None, focus: QWidget | None) -> None:
        self._focus_needs_arrows = isinstance(focus, NEEDS_ARROWS)
        self._share()

    def _share(self) -> None:
        """A presenter's remote may send any of the arrows, and B or "." for a blank screen."""
        commands, presenting = self._commands, self._commands.present.isChecked()
        keys = {action: [*own] for action, own in self._own_keys.items()}
        takers = {"Left": commands.backward, "Right": commands.onward}
        if self._controller.guided or presenting:
            takers |= {"Up": commands.backward, "Down": commands.onward}
        else:
            takers |= {"Up": commands.higher, "Down": commands.lower}
        for key, action in () if self._focus_needs_arrows else takers.items():
            keys[action].append(QKeySequence(key))
        keys[commands.back if presenting else commands.blank] = []
        for action, wanted in keys.items():
            if action.shortcuts() != wanted:
                action.setShortcuts(wanted)
