"""The menu bar."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from landscape_ga.core import tr
from landscape_ga.state import Layer
from landscape_ga.ui.window.commands import Commands

type Group = Sequence[QAction | QMenu]


class MenuBar(QMenuBar):
    """Arranges the commands in menus."""

    def __init__(
        self,
        commands: Commands,
        corner: QWidget,
        recent: QMenu,
        maps: QMenu,
        lessons: QMenu,
        code: QMenu,
        languages: QMenu,
    ) -> None:
        super().__init__()
        self.setNativeMenuBar(False)  # the system's own bar has no corner for the seeds
        corner.setParent(self)  # setCornerWidget alone would let Python delete it
        self.setCornerWidget(corner)
        problems = [*commands.problems.values()]
        algorithms = [*commands.algorithms.values()]
        layers = [action for layer, action in commands.layers.items() if layer is not Layer.FOG]
        contents: dict[str, list[Group]] = {
            tr("&File"): [
                [commands.open, recent, commands.save],
                [commands.copy, commands.picture, commands.film],
                [
                    self._submenu(tr("Export lesson"), [*commands.lesson_exports.values()]),
                    self._submenu(tr("Export exercises"), [*commands.exercises.values()]),
                    self._submenu(tr("Export data"), [*commands.data.values()]),
                ],
                [commands.quit],
            ],
            tr("&Run"): [
                [commands.population],
                [commands.back, commands.step, commands.go, commands.run_births],
                [commands.slower, commands.faster],
                [commands.higher, commands.lower],
            ],
            tr("&View"): [
                [commands.present, commands.panel, commands.whole_map],
                [*commands.switches.values()],
                [commands.layers[Layer.FOG], self._submenu(tr("Layers"), layers)],
                [commands.light, languages],
            ],
            tr("&Experiment"): [
                [commands.rules, commands.defaults],
                [
                    self._submenu(tr("Race against"), commands.races, commands.rivals),
                    commands.fork,
                    commands.end_race,
                ],
                [commands.trials, commands.student, code],
                [
                    self._submenu(
                        tr("Other algorithms"), algorithms[:1], algorithms[1:7], algorithms[7:]
                    ),
                    self._submenu(tr("Other problems"), problems[:1], problems[1:7], problems[7:]),
                    self._submenu(tr("Published studies"), [*commands.studies.values()]),
                ],
            ],
            tr("&Help"): [[commands.help]],
        }
        for title, groups in contents.items():
            self.addMenu(self._submenu(title, *groups))
        self.insertMenu(self.actions()[1], maps)
        self.insertMenu(self.actions()[-1], lessons)

    def _submenu(self, title: str, *groups: Group) -> QMenu:
        menu = QMenu(title, self)
        for group in groups:
            menu.addSeparator()  # Qt hides one at the top
            for entry in group:
                menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
        return menu

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and (corner := self.cornerWidget()):
            self.setCornerWidget(corner)  # Qt does not make room when a long name widens it
        return super().event(event)
