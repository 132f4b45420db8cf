"""The main window. It only puts the parts together."""

from functools import cached_property, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from landscape_ga.runs.files import ASSETS
from landscape_ga.runs.workbench import Workbench
from landscape_ga.ui.arena import Arena
from landscape_ga.ui.commands import Commands
from landscape_ga.ui.controls import Controls
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.fields import Fields
from landscape_ga.ui.help import Help
from landscape_ga.ui.menus import Menus
from landscape_ga.ui.mishaps import Mishaps
from landscape_ga.ui.panel.panel import Panel
from landscape_ga.ui.status import Status
from landscape_ga.ui.theme import apply_theme
from landscape_ga.ui.trials.results_view import ResultsView
from landscape_ga.ui.trials.runner import Runner

USUAL_SIZE = QSize(1360, 860)


class Window(QMainWindow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.setWindowTitle("landscape-ga")
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        apply_theme(self)

        self.driver = driver = Driver(bench, self)
        self.mishaps = Mishaps(driver, self)
        self.runner = Runner(self)
        commands = Commands(driver, self)
        fields = Fields(driver, self)
        controls = Controls(driver, commands, fields.size)
        self._arena = Arena(driver)
        self._panel = Panel(driver, commands, self.runner)
        status = Status(driver)

        commands.population.triggered.connect(fields.scatter)
        commands.rematch.triggered.connect(fields.scatter)
        commands.help.triggered.connect(Help(self).show)
        commands.quit.triggered.connect(self.close)
        for side, pane in enumerate(self._arena.panes):
            commands.whole_map.triggered.connect(pane.canvas.show_whole_map)
            pane.canvas.pointed_at.connect(partial(status.point_at, side))
            pane.bug_chosen.connect(self._panel.show_chosen_bug)
        self._panel.results_wanted.connect(self._show_results)

        self._middle = QStackedWidget()
        self._middle.addWidget(self._arena)
        self.setCentralWidget(_arrange(controls, self._middle, self._panel, status))
        self.setMenuBar(Menus(commands, fields.seeds_corner()))

        # A click anywhere leaves the text fields, so that the keys work again.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        controls.steady_widths()
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.94))
        driver.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.runner.cancel()
        self.driver.do(self.driver.bench.halt)
        super().closeEvent(event)

    @cached_property
    def _results(self) -> ResultsView:
        results = ResultsView(self.driver, self.runner)
        self._middle.addWidget(results)
        return results

    def _show_results(self, wanted: bool) -> None:
        self._middle.setCurrentWidget(self._results if wanted else self._arena)


def _arrange(controls: QWidget, middle: QWidget, panel: QWidget, status: QWidget) -> QWidget:
    row = QHBoxLayout()
    row.setSpacing(12)
    row.addWidget(middle, 5)
    row.addWidget(panel, 2)
    body = QVBoxLayout()
    body.setContentsMargins(12, 6, 12, 6)
    body.setSpacing(8)
    body.addWidget(controls)
    body.addLayout(row, 1)
    whole = QWidget()
    column = QVBoxLayout(whole)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addLayout(body, 1)
    column.addWidget(status)
    return whole
