"""The File menu's exports of a lesson and of the exercises. Another process draws them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from landscape_ga.core import InputError, fill, tr
from landscape_ga.core.workers import in_worker
from landscape_ga.engine import Student
from landscape_ga.lessons.exercises import exercise_sheet
from landscape_ga.lessons.lesson import Lesson
from landscape_ga.ui.files.dialogs import ask_to_save, stem_of
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.launch import qt_started
from landscape_ga.ui.lessons.lesson_files import LessonFiles
from landscape_ga.ui.lessons.player import LessonPlayer
from landscape_ga.ui.window.controller import Controller
lazy from landscape_ga.ui.export.lesson_pictures import write_handout, write_lesson


def _write_lesson(lesson: Lesson, answers: bool, path: Path) -> None:
    with qt_started(offscreen=True):
        write_lesson(lesson, path, answers)


def _write_exercises(student: Student | None, answers: bool, path: Path) -> None:
    with qt_started(offscreen=True):
        write_handout(exercise_sheet(student, answers), path)


class CourseExporter(QObject):
    """Asks where to save, and queues the work."""

    def __init__(
        self,
        controller: Controller,
        player: LessonPlayer,
        files: LessonFiles,
        tasks: TaskDialog,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._controller, self._player, self._files = controller, player, files
        self._tasks, self._window = tasks, window

    def export_lesson(self, suffix: str, answers: bool) -> None:
        """The one in the editor, or else the one on show."""

        def ask(lesson: Lesson) -> None:
            self._ask(tr(lesson.title), suffix, answers, partial(_write_lesson, lesson, answers))

        lesson = self._player.lesson
        if (draft := self._files.draft) and (draft.page or not lesson):
            self._files.with_lesson(ask)
        elif lesson:
            ask(lesson)
        else:
            self._tasks.failed.emit(InputError(tr("first choose a lesson, in the Lessons menu")))

    def export_exercises(self, answers: bool) -> None:
        student = self._controller.state.experiment.scenario.student
        name = f"{tr('Exercises')} {student.name if student else ''}"
        self._ask(name, ".pdf", answers, partial(_write_exercises, student, answers))

    def _ask(self, name: str, suffix: str, answers: bool, write: Callable[[Path], None]) -> None:
        def save(path: Path) -> None:
            if path.suffix.lower() == suffix:
                self._tasks.save(path, in_worker(write, path), self._controller.tell)
            else:
                text = tr("nothing was saved: the name must end in {suffixes}")
                self._tasks.failed.emit(InputError(fill(text, suffixes=suffix)))

        stem = stem_of(f"{name} {tr('answers') * answers}")
        ask_to_save(self._window, tr("Export"), {suffix[1:].upper(): [suffix]}, stem, save)
