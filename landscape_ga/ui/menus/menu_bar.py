"""The menu bar."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from landscape_ga.core import tr
from landscape_ga.ui.window.commands import Commands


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
        algorithms = QMenu(tr("Algorithm"), self)
        algorithms.addActions([*commands.algorithms.values()])
        problems, studies = QMenu(tr("Problem"), self), QMenu(tr("Studies"), self)
        for name, action in commands.problems.items():
            if name in ("sphere", "deceptive", "checkerboard"):
                problems.addSeparator()
            problems.addAction(action)
        studies.addActions([*commands.studies.values()])
        rivals = QMenu(tr("Race against"), self)
        rivals.addActions(commands.rivals)
        contents: dict[str, list[list[QAction | QMenu]]] = {
            tr("&File"): [
                [commands.open, recent, commands.save],
                [commands.copy, commands.picture, commands.film],
                [*commands.data.values()],
                [commands.quit],
            ],
            tr("&Run"): [
                [commands.population],
                [commands.back, commands.step, commands.go, commands.run_births],
                [commands.slower, commands.faster],
            ],
            tr("&View"): [
                [commands.panel, commands.whole_map],
                [*commands.layers.values()],
                [commands.higher, commands.lower],
                [commands.present, commands.light, *commands.switches.values(), languages],
            ],
            tr("&Experiment"): [
                [problems, algorithms, commands.rules, commands.defaults],
                [*commands.races, rivals, commands.fork, commands.end_race],
                [commands.trials, studies],
                [code],
            ],
            tr("&Help"): [[commands.help]],
        }
        for title, groups in contents.items():
            menu = self.addMenu(title)
            for group in groups:
                menu.addSeparator()  # Qt hides one at the top
                for entry in group:
                    menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
        self.insertMenu(self.actions()[1], maps)
        self.insertMenu(self.actions()[-1], lessons)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and (corner := self.cornerWidget()):
            self.setCornerWidget(corner)  # Qt does not make room when a long name widens it
        return super().event(event)
