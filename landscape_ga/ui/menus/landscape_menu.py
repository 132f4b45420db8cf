"""The Landscape menu, which stands in the menu bar and beside the Landscape button."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from landscape_ga.core import tr
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.presets import PRESETS, preset
from landscape_ga.problems.pyramids import LEVELS
from landscape_ga.ui.widgets import on
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class LandscapeMenu(QMenu):
    """Fractals, presets, terrain files and editing."""

    def __init__(self, controller: Controller, commands: Commands, parent: QWidget) -> None:
        super().__init__(tr("&Landscape"), parent)
        self._experiment, self._maps = controller.state.experiment, controller.state.maps
        self._levels = QActionGroup(self)
        levels = QMenu(tr("Fractal levels"), self)
        for count in range(1, LEVELS + 1):
            action = self._levels.addAction(levels.addAction(str(count)))
            action.setCheckable(True)
            on(action, partial(controller.do, self._set_levels, count))
        key = commands.landscape.shortcut().toString()
        on(self.addAction(tr("New fractal") + "\t" + key), commands.landscape.trigger)
        self.addActions([levels.menuAction(), commands.twin, commands.duel])
        plain = self.addMenu(tr("Simple shapes"))
        for name, each in PRESETS.items():
            on(plain.addAction(tr(each.title)), partial(controller.do, self._set_preset, name))
        self.addSeparator()
        self.addActions([commands.open_terrain, commands.edit, commands.undo, commands.redo])
        self.addSeparator()
        self.addActions([commands.place_founders, commands.scatter_founders])
        levels.aboutToShow.connect(self._tick_levels)

    def _set_preset(self, name: str) -> None:
        self._maps.set_problem(preset(name))

    def _set_levels(self, count: int) -> None:
        """Of the fractal on show or, if it is none, of a new one."""
        seed, _ = self._experiment.display.map.recipe or (None, 0)
        self._maps.set_problem(Landscape.fractal(seed, count))

    def _tick_levels(self) -> None:
        _, levels = self._experiment.display.map.recipe or (None, 0)
        for count, action in enumerate(self._levels.actions(), 1):
            action.setChecked(count == levels)
