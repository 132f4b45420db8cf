"""The main window. It only puts the parts together."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QVBoxLayout, QWidget

from landscape_ga.files import ASSETS
from landscape_ga.runs.exports import SUFFIXES, Export
from landscape_ga.runs.lab import Mode
from landscape_ga.runs.workbench import Workbench
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.ui.appearance import Appearance
from landscape_ga.ui.commands import Commands
from landscape_ga.ui.controls import Controls
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.edit_bar import EditBar
from landscape_ga.ui.fields import Fields
from landscape_ga.ui.files.chores import Chores
from landscape_ga.ui.files.documents import Documents
from landscape_ga.ui.files.unsaved import ask_before_losing
from landscape_ga.ui.help import Help
from landscape_ga.ui.inputs import on
from landscape_ga.ui.landscape_menu import LandscapeMenu
from landscape_ga.ui.language_menu import LanguageMenu
from landscape_ga.ui.menus import Menus
from landscape_ga.ui.mishaps import Mishaps
from landscape_ga.ui.notice import Notice
from landscape_ga.ui.panel.panel import Panel
from landscape_ga.ui.scenery import Scenery
from landscape_ga.ui.status import Status
from landscape_ga.ui.teaching.guide import Guide
from landscape_ga.ui.teaching.lessons_menu import LessonsMenu
from landscape_ga.ui.theme import apply_theme
from landscape_ga.ui.trials.runner import Runner
from landscape_ga.ui.trials.saving import unsaved_trials
lazy from landscape_ga.ui.export.exporter import Exporter  # not needed for the first paint
lazy from landscape_ga.ui.studies.study_window import StudyWindow

USUAL_SIZE = QSize(1360, 860)


class Window(QMainWindow):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.setWindowTitle("landscape-ga")
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        self.setAcceptDrops(True)
        apply_theme(self)
        self._may_discard = False

        self.driver = driver = Driver(bench, self)
        self.mishaps = Mishaps(driver, self)
        self.runner = Runner(self)
        self.commands = commands = Commands(driver, self)
        self.notice, self.chores = Notice(driver), Chores(self)
        self.documents = Documents(driver, commands, self.chores, self.notice, self)
        self.guide = Guide(driver, self.chores, self.runner, self)
        self.lessons = LessonsMenu(self.guide, commands, self)
        self.languages = LanguageMenu(self)
        fields, maps = Fields(driver, self), LandscapeMenu(driver, commands, self)
        controls = Controls(driver, commands, fields.size, maps)
        panel, status = Panel(driver, commands, self.runner, self.chores, fields), Status(driver)
        self.view = Scenery(driver, commands, self.runner, self.guide, panel)
        menus = Menus(
            commands,
            fields.seeds_corner(),
            self.documents.recent,
            maps,
            self.lessons,
            self.languages,
        )
        self.appearance = Appearance(driver, commands, panel, [menus, controls, status], self)
        self.setMenuBar(menus)
        bars = controls, EditBar(driver, commands), self.notice
        self.setCentralWidget(_arrange(bars, self.view, status))

        self._connect(commands, fields)
        for side, pane in enumerate(self.view.arena.panes):
            pane.canvas.pointed_at.connect(partial(status.point_at, side))
        # A click anywhere leaves the text fields, so that the keys work again.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        controls.steady_widths()
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.94))
        driver.refresh()

    def _connect(self, commands: Commands, fields: Fields) -> None:
        on(commands.population, fields.scatter)
        on(commands.rematch, fields.scatter)
        on(commands.help, lambda: self._help.show())
        on(commands.quit, self.close)
        on(commands.onward, self._onward)
        on(commands.backward, self._backward)
        on(commands.copy, lambda: self._exporter.copy())
        on(commands.picture, lambda: self._exporter.picture())
        on(commands.film, lambda: self._exporter.film())
        for what, action in commands.data.items():
            on(action, partial(self._export_data, what))
        for name, action in commands.studies.items():
            on(action, partial(self._open_study, name))
        self.chores.failed.connect(self.notice.complain)
        self.documents.lesson_opened.connect(self.guide.start)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(commands.share_arrows)

    def take_over(self, other: Window) -> None:
        """From one on the same bench, in another language, which closes."""
        self.runner.take_over(other.runner)
        other.appearance.remember()
        self.appearance.recall()
        self.guide.take_over(other.guide)
        self.show()
        if "studies" in vars(other):
            self.studies.take_over(other.studies)
        other.close_anyway()  # its work lives on here
        other.deleteLater()
        self.driver.refresh()

    def waits_for_saving(self, go_on: Callable[[], object]) -> bool:
        """Whether a file is being written. If so, `go_on` is called once that has succeeded."""
        busy = next((each for each in self.findChildren(Chores) if each.saving), None)
        if busy:
            busy.after_saving(go_on)
        return busy is not None

    def close_anyway(self) -> None:
        """Without asking about unsaved work."""
        self._may_discard = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._may_discard or self._is_all_saved()):
            event.ignore()
            return
        self.appearance.remember()
        for runner in self.findChildren(Runner):
            runner.cancel()
        for dialog in self.findChildren(QDialog):  # a study's, and those of work on files
            dialog.reject()
        self.driver.do(self.driver.bench.halt)
        super().closeEvent(event)

    def _is_all_saved(self) -> bool:
        """If not, the window waits or asks, and then tries to close again."""
        if self.waits_for_saving(self.close):
            return False
        unsaved = self.documents.unsaved() + unsaved_trials(self, self.runner, self.chores)
        unsaved += self.studies.unsaved() if "studies" in vars(self) else []
        if unsaved:
            ask_before_losing(self, unsaved, self.close, self.close_anyway)
        return not unsaved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.notice.isVisible():
            self.notice.dismiss()
        else:
            self.commands.present.setChecked(False)
            self.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
        event.accept()
        first = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.documents.open(Path(first.toLocalFile()))

    def _onward(self) -> None:
        """A presenter's remote has only this and `_backward`."""
        commands, mode = self.commands, self.driver.bench.mode
        if self.guide.lesson:
            self.guide.next()
        else:
            others = {Mode.EMPTY: commands.population, Mode.GOING: commands.go}
            others.get(mode, commands.step).trigger()

    def _backward(self) -> None:
        if self.guide.lesson:
            self.guide.previous()
        else:
            self.commands.back.trigger()

    @cached_property
    def _help(self) -> Help:
        return Help(self)

    @cached_property
    def _exporter(self) -> Exporter:
        return Exporter(self.driver, self.chores, self.view, self.view.arena.panes[0].canvas)

    @cached_property
    def studies(self) -> StudyWindow:
        return StudyWindow(self)

    def _open_study(self, name: str) -> None:
        self.studies.open_study(STUDIES[name])

    def _export_data(self, what: str) -> None:
        self._exporter.save(Export(what, SUFFIXES[what][0]))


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
