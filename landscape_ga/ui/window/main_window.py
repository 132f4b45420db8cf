"""The main window. It only puts the parts together."""

import os
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QWidget

from landscape_ga.core.assets import ASSETS
from landscape_ga.state import AppState, Mode
from landscape_ga.storage.exports import SUFFIXES, Export
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.ui.bars.code_bar import CodeBar
from landscape_ga.ui.bars.edit_bar import EditBar
from landscape_ga.ui.bars.founders_bar import FoundersBar
from landscape_ga.ui.bars.notice_bar import NoticeBar
from landscape_ga.ui.bars.run_fields import RunFields
from landscape_ga.ui.bars.status_bar import StatusBar
from landscape_ga.ui.bars.student_bar import StudentBar
from landscape_ga.ui.bars.toolbar import Toolbar
from landscape_ga.ui.files.documents import Documents
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.files.unsaved import ask_before_losing
from landscape_ga.ui.lessons.lesson_files import LessonFiles
from landscape_ga.ui.lessons.player import LessonPlayer
from landscape_ga.ui.menus.code_menu import CodeMenu
from landscape_ga.ui.menus.landscape_menu import LandscapeMenu
from landscape_ga.ui.menus.language_menu import LanguageMenu
from landscape_ga.ui.menus.lessons_menu import LessonsMenu
from landscape_ga.ui.menus.menu_bar import MenuBar
from landscape_ga.ui.panel.panel import Panel
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.widgets import Turns, apply_theme, hbox, on, vbox
from landscape_ga.ui.window.appearance import Appearance
from landscape_ga.ui.window.blank_screen import BlankScreen
from landscape_ga.ui.window.central_widget import CentralWidget
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller
from landscape_ga.ui.window.error_dialog import ErrorDialog
from landscape_ga.ui.window.help import Help
from landscape_ga.ui.window.shared_keys import SharedKeys
lazy from landscape_ga.ui.export.course import CourseExporter
lazy from landscape_ga.ui.export.exporter import Exporter  # not needed for the first paint
lazy from landscape_ga.ui.studies.study_window import StudyWindow

USUAL_SIZE = QSize(1360, 860)


class MainWindow(QMainWindow):
    """Builds the bars, menus and panel around one `AppState`."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.setWindowTitle("landscape-ga")
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        _spare_qt_work()
        self.setAcceptDrops(True)
        apply_theme(self)
        self._may_discard = False

        self.turns = turns = Turns(self)
        self.controller = controller = Controller(state, turns, self)
        self.error_dialog = ErrorDialog(controller, self)
        self.runner = TrialRunner(self)
        self.commands = commands = Commands(controller, self)
        SharedKeys(controller, commands)
        self.notice, self.tasks = NoticeBar(controller), TaskDialog(turns, self)
        self.documents = Documents(controller, commands, self.tasks, self.notice, self.runner, self)
        self.player = LessonPlayer(controller, self.tasks, self.runner, self)
        self.lessons = LessonsMenu(self.player, commands, self)
        self.code = CodeMenu(controller, commands, self.tasks, self)
        self.languages = LanguageMenu(self)
        fields, maps = RunFields(controller, self), LandscapeMenu(controller, commands, self)
        controls = Toolbar(controller, commands, fields.size, maps)
        panel = Panel(controller, commands, self.runner, self.tasks, fields)
        status = StatusBar(controller)
        self.central = CentralWidget(controller, commands, self.runner, self.player, panel)
        middle, trials_on_show = hbox((self.central, 1), spacing=0), self.central.trials_on_show
        self.lesson_files = LessonFiles(
            controller, self.player, self.tasks, self.notice, trials_on_show, middle, self
        )
        corner, recent = fields.seeds_corner(), self.documents.recent
        menus = MenuBar(commands, corner, recent, maps, self.lessons, self.code, self.languages)
        tools = menus, controls, status
        self.appearance = Appearance(controller, commands, panel, tools, turns, self)
        self.setMenuBar(menus)
        bars = (
            controls,
            EditBar(controller, commands),
            FoundersBar(controller, commands),
            StudentBar(controller, commands),
            CodeBar(controller, commands),
            self.notice,
        )
        top, whole = vbox(*bars, margins=(12, 6, 12, 0), spacing=8), QWidget()
        vbox(top, (middle, 1), status, on=whole, spacing=0)
        self.setCentralWidget(whole)

        self._connect(commands, fields)
        for side, pane in enumerate(self.central.map_area.panes):
            pane.canvas.pointed_at.connect(partial(status.point_at, side))
        # A click anywhere leaves the text fields, so that the keys work again.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        controls.steady_widths()
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.94))
        controller.refresh()

    def _connect(self, commands: Commands, fields: RunFields) -> None:
        on(commands.population, fields.scatter)
        on(commands.rematch, partial(fields.scatter, rematch=True))
        on(commands.blank, BlankScreen(self).cover)
        on(commands.write_lesson, self.lesson_files.write_new)
        on(commands.edit_lesson, self.lesson_files.edit_lesson)
        commands.present.toggled.connect(self.lesson_files.make_way)
        for kind, action in commands.lesson_exports.items():
            on(action, partial(lambda kind: self._course.export_lesson(*kind), kind))
        for answers, action in commands.exercises.items():
            on(action, partial(lambda answers: self._course.export_exercises(answers), answers))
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
        self.tasks.failed.connect(self.notice.complain)
        self.documents.code_accepted.connect(self.code.run_file)
        self.documents.lesson_opened.connect(self.player.start)

    def take_over(self, other: MainWindow) -> None:
        """Carry on the work of a window in another language, and close that one."""
        self.runner.take_over(other.runner)
        self.player.take_over(other.player)
        self.lesson_files.take_over(other.lesson_files)
        self.show()
        if "studies" in vars(other):
            self.studies.take_over(other.studies)
        other.close_anyway()  # its work lives on here
        other.deleteLater()
        self.controller.refresh()

    def waits_for_saving(self, go_on: Callable[[], object]) -> bool:
        """Whether a file is being written. If so, `go_on` is called once that has succeeded."""
        busy = next((each for each in self.findChildren(TaskDialog) if each.saving), None)
        if busy:
            busy.after_saving(go_on)
        return busy is not None

    def close_anyway(self) -> None:
        """Without asking about unsaved work. A lesson's pages can be recovered the next time."""
        self._may_discard = True
        self.close()

    def _discard_and_close(self) -> None:
        self.lesson_files.close()
        self.close_anyway()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._may_discard or self._is_all_saved()):
            event.ignore()
            return
        self.appearance.remember()
        self.lesson_files.back_up()
        for runner in self.findChildren(TrialRunner):
            runner.cancel()
        for dialog in self.findChildren(QDialog):  # a study's, and those of work on files
            dialog.reject()
        self.controller.do(self.controller.state.experiment.halt)
        super().closeEvent(event)

    def _is_all_saved(self) -> bool:
        """If not, the window waits or asks, and then tries to close again."""
        if self.waits_for_saving(self.close):
            return False
        unsaved = self.documents.unsaved() + self.documents.unsaved_trials()
        unsaved += self.lesson_files.unsaved()
        unsaved += self.studies.unsaved() if "studies" in vars(self) else []
        if unsaved:
            ask_before_losing(self, unsaved, self.close, self._discard_and_close)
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
        commands, mode = self.commands, self.controller.state.experiment.mode
        if self.player.lesson:
            self.player.next()
        else:
            others = {Mode.EMPTY: commands.population, Mode.GOING: commands.go}
            others.get(mode, commands.step).trigger()

    def _backward(self) -> None:
        if self.player.lesson:
            self.player.previous()
        else:
            self.commands.back.trigger()

    @cached_property
    def _help(self) -> Help:
        return Help(self)

    @cached_property
    def _exporter(self) -> Exporter:
        return Exporter(self.controller, self.tasks, self.central)

    @cached_property
    def _course(self) -> CourseExporter:
        return CourseExporter(self.controller, self.player, self.lesson_files, self.tasks, self)

    @cached_property
    def studies(self) -> StudyWindow:
        return StudyWindow(self)

    def _open_study(self, name: str) -> None:
        self.studies.open_study(STUDIES[name])

    def _export_data(self, what: str) -> None:
        self._exporter.save(Export(what, SUFFIXES[what][0]))


def _spare_qt_work() -> None:
    QIcon.setThemeSearchPaths([":/icons"])  # or its dialogs comb the desktop's icons, for 0.3 s
    # Larger type, as in an export, is drawn as outlines: 50 times as slowly.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "128")
