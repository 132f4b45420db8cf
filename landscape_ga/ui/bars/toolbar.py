"""The one row of controls above the map."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from landscape_ga.core import tr
from landscape_ga.core.events import Event
from landscape_ga.ui.bars.speed_slider import SpeedSlider
from landscape_ga.ui.widgets import CommandButton, control, hbox, theme
from landscape_ga.ui.widgets.shapes import WEDGE, Style, icon
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class Toolbar(QWidget):
    """The buttons from Landscape to Go, the speed, and Details."""

    def __init__(
        self, controller: Controller, commands: Commands, size_field: QWidget, maps: QMenu
    ) -> None:
        super().__init__()
        self._commands = commands
        self._buttons = {
            name: CommandButton(getattr(commands, name), name)
            for name in ("landscape", "population", "back", "step", "close_up", "go")
        }

        row = hbox(on=self, spacing=0)
        for widget, gap in [
            (self._buttons["landscape"], 1),
            (self._map_menu(maps), 12),
            (size_field, 4),
            (self._buttons["population"], 12),
            (self._buttons["back"], 4),
            (self._buttons["step"], 4),
            (self._buttons["close_up"], 12),
            (self._buttons["go"], 14),
        ]:
            row.addWidget(widget)
            row.addSpacing(gap)
        row.addWidget(SpeedSlider(controller, commands), 1)
        row.addWidget(CommandButton(commands.panel, "details"))
        controller.changed.connect(self._refresh)

    def steady_widths(self) -> None:
        """Buttons whose labels change get room for the longest, so that nothing jumps."""
        longest_beat = tr("Step: {beat}", beat=tr("Draw parents"))
        for name, texts in [
            ("landscape", [self._commands.landscape.text()]),
            ("step", [longest_beat, *(tr(kind.label) for kind in _subclasses(Event))]),
            ("go", [tr("Stop")]),
        ]:
            button = self._buttons[name]
            button.ensurePolished()
            button.setMinimumWidth(max(map(button.fontMetrics().horizontalAdvance, texts)) + 30)

    def _map_menu(self, menu: QMenu) -> QPushButton:
        tip = tr("Other landscapes: twin peaks, presets, your own (key: Alt+L)")
        button = control(QPushButton(), "landscape_menu", tr("Other landscapes"), tip)
        button.setIcon(icon(Style(WEDGE, theme.DARK.text)))
        button.setIconSize(QSize(12, 12))
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        button.setMenu(menu)
        return button

    def _refresh(self) -> None:
        suggested = self._commands.suggested()
        for button in self._buttons.values():
            theme.restyle(button, "next", button.action is suggested)


def _subclasses(kind: type[Event]) -> list[type[Event]]:
    return [kind, *(each for child in kind.__subclasses__() for each in _subclasses(child))]
