"""The Lessons menu, and the first launch's offer."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from landscape_ga.core import tr
from landscape_ga.lessons.lesson import LESSON_VERSION, own_lessons
from landscape_ga.lessons.reading import read_lesson
from landscape_ga.storage.json_values import read_document
from landscape_ga.ui.bars.notice_bar import NoticeBar
from landscape_ga.ui.lessons.player import LessonPlayer
from landscape_ga.ui.widgets import on
from landscape_ga.ui.window.commands import Commands


class LessonsMenu(QMenu):
    """The program's own lessons, and opening one from a file."""

    def __init__(self, player: LessonPlayer, commands: Commands, parent: QWidget) -> None:
        super().__init__(tr("Le&ssons"), parent)
        self._player = player
        for number, path in enumerate(own_lessons().values(), 1):
            title = read_document(path, {"lesson": LESSON_VERSION})["title"].value
            on(
                self.addAction(f"{'&' * (number < 10)}{number}  {tr(title)}"),
                partial(self._start, path),
            )
        self.addSeparator()
        self.addActions([commands.open_lesson, commands.leave_lesson])
        self.addSeparator()
        self.addActions([commands.write_lesson, commands.edit_lesson])
        on(commands.leave_lesson, player.leave)

    def offer_first(self, notice: NoticeBar) -> None:
        text = tr("New here? The lessons show you around, one click at a time.")
        notice.offer(text, tr("Start the first lesson"), self.actions()[0].trigger)

    def _start(self, path: Path) -> None:
        self._player.start(read_lesson(path))
