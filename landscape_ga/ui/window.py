"""The main window. It only puts the parts together."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from landscape_ga.files import ASSETS
from landscape_ga.runs.edits import UnsavedEdits
from landscape_ga.runs.exports import SUFFIXES, Export
from landscape_ga.runs.workbench import Workbench
from landscape_ga.ui.arena import Arena
from landscape_ga.ui.commands import Commands, on
from landscape_ga.ui.controls import Controls
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.edit_bar import EditBar
from landscape_ga.ui.fields import Fields
from landscape_ga.ui.files.chores import Chores
from landscape_ga.ui.files.documents import Documents
from landscape_ga.ui.help import Help
from landscape_ga.ui.landscape_menu import LandscapeMenu
from landscape_ga.ui.menus import Menus
from landscape_ga.ui.mishaps import Mishaps
from landscape_ga.ui.notice import Notice
from landscape_ga.ui.panel.panel import Panel
from landscape_ga.ui.status import Status
from landscape_ga.ui.theme import apply_theme
from landscape_ga.ui.trials.results_view import ResultsView
from landscape_ga.ui.trials.runner import Runner

if TYPE_CHECKING:
    from landscape_ga.ui.export.exporter import Exporter

USUAL_SIZE = QSize(1360, 860)


class Window(QMainWindow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.setWindowTitle("landscape-ga")
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        self.setAcceptDrops(True)
        apply_theme(self)

        self.driver = driver = Driver(bench, self)
        self.mishaps = Mishaps(driver, self)
        self.runner = Runner(self)
        self.commands = commands = Commands(driver, self)
        self.notice, self.chores = Notice(driver), Chores(self)
        self.documents = Documents(driver, commands, self.chores, self.notice, self)
        fields, maps = Fields(driver, self), LandscapeMenu(driver, commands, self)
        controls = Controls(driver, commands, fields.size, maps)
        self._arena = Arena(driver)
        self._panel = Panel(driver, commands, self.runner, self.chores)
        status = Status(driver)

        commands.population.triggered.connect(fields.scatter)
        commands.rematch.triggered.connect(fields.scatter)
        commands.help.triggered.connect(Help(self).show)
        commands.quit.triggered.connect(self.close)
        on(commands.copy, lambda: self._exporter.copy())
        on(commands.picture, lambda: self._exporter.picture())
        on(commands.film, lambda: self._exporter.film())
        for what, action in commands.data.items():
            on(action, partial(self._export_data, what))
        for side, pane in enumerate(self._arena.panes):
            pane.canvas.pointed_at.connect(partial(status.point_at, side))
            pane.bug_chosen.connect(self._panel.show_chosen_bug)
        self._panel.results_wanted.connect(self._show_results)
        self.chores.failed.connect(self.notice.complain)

        self._middle = QStackedWidget()
        self._middle.addWidget(self._arena)
        self.view = _side_by_side(self._middle, self._panel)
        bars = controls, EditBar(driver, commands), self.notice
        self.setCentralWidget(_arrange(bars, self.view, status))
        self.setMenuBar(Menus(commands, fields.seeds_corner(), self.documents.recent, maps))

        # A click anywhere leaves the text fields, so that the keys work again.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        controls.steady_widths()
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.94))
        driver.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        try:
            self.driver.bench.edits.check_kept()
        except UnsavedEdits:
            event.ignore()
            self.documents.ask_about_edits(self.close)
            return
        self.runner.cancel()
        self.chores.reject()
        self.driver.do(self.driver.bench.halt)
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
        event.accept()
        first = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.documents.open(Path(first.toLocalFile()))

    @cached_property
    def _exporter(self) -> "Exporter":
        from landscape_ga.ui.export.exporter import Exporter  # not needed for the first paint

        return Exporter(self.driver, self.chores, self.view, self._arena.panes[0].canvas)

    def _export_data(self, what: str) -> None:
        self._exporter.save(Export(what, SUFFIXES[what][0]))

    @cached_property
    def _results(self) -> ResultsView:
        results = ResultsView(self.driver, self.runner)
        self._middle.addWidget(results)
        return results

    def _show_results(self, wanted: bool) -> None:
        self._middle.setCurrentWidget(self._results if wanted else self._arena)


def _side_by_side(middle: QWidget, panel: QWidget) -> QWidget:
    both = QWidget()
    row = QHBoxLayout(both)
    row.setContentsMargins(12, 8, 12, 6)
    row.setSpacing(12)
    row.addWidget(middle, 5)
    row.addWidget(panel, 2)
    return both


def _arrange(bars: tuple[QWidget, ...], view: QWidget, status: QWidget) -> QWidget:
    top = QVBoxLayout()
    top.setContentsMargins(12, 6, 12, 0)
    top.setSpacing(8)
    for bar in bars:
        top.addWidget(bar)
    whole = QWidget()
    column = QVBoxLayout(whole)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addLayout(top)
    column.addWidget(view, 1)
    column.addWidget(status)
    return whole
