"""Taking pages from the window, and keeping them: previews, saving, and a copy against crashes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_hex

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from landscape_ga.core import InputError, Work, complete, tr
from landscape_ga.lessons.draft import Draft, Version, writing_lesson
from landscape_ga.lessons.lesson import Lesson
from landscape_ga.lessons.pages import Page, as_answer, capturing, read_pages
from landscape_ga.lessons.reading import reading_prepared
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.subjects import Fields
from landscape_ga.trials import Plan
from landscape_ga.ui.bars.notice_bar import NoticeBar
from landscape_ga.ui.files.dialogs import ask_to_save, stem_of
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.files.unsaved import Then, Unsaved, ask_before_losing
from landscape_ga.ui.lessons.editor import LessonEditor
from landscape_ga.ui.lessons.player import LessonPlayer
from landscape_ga.ui.window.controller import Controller
from landscape_ga.ui.window.preferences import preferences

BACKUP_DELAY = 700  # milliseconds after an edit


def _drafts_folder() -> Path:
    return Path(preferences().fileName()).with_name("drafts")


class LessonFiles(QObject):
    """Owns the editor, which is built when it is first wanted."""

    def __init__(
        self,
        controller: Controller,
        player: LessonPlayer,
        tasks: TaskDialog,
        notice: NoticeBar,
        trials_on_show: Callable[[], Plan | None],
        row: QBoxLayout,
        window: QWidget,
    ) -> None:
        """The editor goes at the start of the `row`."""
        super().__init__(window)
        self._controller, self._player, self._tasks = controller, player, tasks
        self._notice, self._trials_on_show, self._window = notice, trials_on_show, window
        self._row = row
        self.editor: LessonEditor | None = None
        self._source: Path | None = None  # that its draft was read from
        self._backup = _drafts_folder() / f"{token_hex(8)}.json"
        self._timer = QTimer(self, singleShot=True, interval=BACKUP_DELAY)
        self._timer.timeout.connect(self.back_up)

    @property
    def draft(self) -> Draft | None:
        return self.editor.draft if self.editor else None

    def write_new(self) -> None:
        def begin() -> None:
            self._player.leave()
            self._show(Draft())

        self._replace(begin)

    def edit_lesson(self) -> None:
        """The one on show. One of the program's own is saved under another name."""
        lesson, slide = self._player.lesson, self._player.slide
        narrated = self._controller.narrated

        def open_it() -> None:
            assert lesson
            assert slide
            title, pages = read_pages(lesson.path)
            draft = Draft(Version(title, tuple(pages)), None if lesson.is_built_in else lesson.path)
            draft.current = min(slide.page, len(pages)) - 1
            self._controller.narrated = narrated
            self._show(draft, lesson.path)

        if lesson and not (self.editor and self.is_about(lesson)):
            self._replace(partial(self._controller.do, open_it))

    def make_way(self, presenting: bool) -> None:
        if self.editor:
            self.editor.setVisible(not presenting)

    def is_about(self, lesson: Lesson) -> bool:
        """Whether the editor has that lesson, perhaps changed since."""
        return lesson.path in (self._backup, self._source)

    def offer_draft(self) -> None:
        """One that was left when the program did not end in an orderly way."""

        def recover() -> None:
            title, pages = read_pages(left[-1], is_draft=True)
            draft = Draft(Version(title, tuple(pages)))
            draft.saved = Version()
            self._show(draft)
            self.back_up()
            left[-1].unlink(missing_ok=True)
            self._notice.dismiss()

        if left := sorted(_drafts_folder().glob("*.json"), key=lambda path: path.stat().st_mtime):
            text = tr("There are pages of a lesson that were never saved.")
            accept = partial(self._replace, partial(self._controller.do, recover))
            self._notice.offer(text, tr("Recover them"), accept)

    def take_over(self, other: LessonFiles) -> None:
        if draft := other.draft:
            self._backup = other._backup
            other.close()
            self._show(draft, other._source)
            self.back_up()

    def unsaved(self) -> list[Unsaved]:
        text = tr("The pages of your lesson are not saved.")
        is_unsaved = self.draft and self.draft.is_unsaved
        return [Unsaved(text, tr("Save lesson…"), self._save)] if is_unsaved else []

    def back_up(self) -> None:
        """While there is something to lose. A failure here must not get in the teacher's way."""
        self._timer.stop()
        with suppress(InputError, OSError):
            if self.draft and self.draft.is_unsaved:
                complete(self._writing_backup(self.draft))
            else:
                self._backup.unlink(missing_ok=True)

    def with_lesson(self, then: Callable[[Lesson], object]) -> None:
        """The draft as it stands, if it is complete."""

        def preparing(draft: Draft) -> Work[Lesson]:
            try:
                yield from self._writing_backup(draft)
                lesson = yield from reading_prepared(self._backup)
            finally:
                self._timer.start()
            assert isinstance(lesson, Lesson)
            return lesson

        if self.draft and self._is_complete():
            self._timer.stop()
            self._tasks.start(tr("Preparing the page…"), preparing(self.draft), then)

    def _writing_backup(self, draft: Draft) -> Work[None]:
        with suppress(OSError):  # writing will say what is wrong
            self._backup.parent.mkdir(parents=True, exist_ok=True)
        return writing_lesson(draft.now, self._backup)

    def _replace(self, go_on: Then) -> None:
        ask_before_losing(self._window, self.unsaved(), go_on, go_on)

    def _show(self, draft: Draft, source: Path | None = None) -> None:
        self._source = source
        if not self.editor:
            self.editor = LessonEditor()
            self._row.insertWidget(0, self.editor)
            self.editor.chosen.connect(self._follow)
            self.editor.edited.connect(self._timer.start)
            self.editor.asked.connect(self._carry_out)
        self.editor.draft = draft
        self.editor.edit(lambda _: None)
        self._controller.refresh()

    def close(self) -> None:
        if self.editor:
            if self._player.lesson and self._player.lesson.path == self._backup:
                self._player.leave()
            self.editor.hide()
            self.editor.deleteLater()
            self.editor = None
            self.back_up()
            self._controller.refresh()

    def _carry_out(self, name: str) -> None:
        if name == "close":
            self._replace(self.close)
        elif name == "save":
            self._save(lambda: None)
        elif name == "preview":
            self._preview()
            self._window.setFocus()
        else:
            self._controller.do(self._controller.state.experiment.halt)
            work = capturing(SavedScenario.of(self._controller.state), self._trials_on_show())
            self._tasks.start(tr("Preparing the page…"), work, partial(self._take, name))

    def _preview(self) -> None:
        if draft := self.draft:
            self.with_lesson(lambda lesson: self._player.start(lesson, draft.current + 1))

    def _follow(self) -> None:
        """Show the chosen page, unless that would take away a moment that the teacher set up."""
        draft, lesson = self.draft, self._player.lesson
        is_on_show = lesson and self.is_about(lesson) and self._controller.narrated
        if draft and is_on_show and not draft.fault():
            self._preview()

    def _take(self, name: str, setup: Fields) -> None:
        if not (editor := self.editor):
            return
        if name == "add" or not (page := editor.draft.page):
            editor.add(Page(setup))
        elif name == "answer":
            editor.edit(lambda draft: draft.change(answer_setup=as_answer(page, setup)))
            editor.say(tr("The answer will show this moment."))
        else:
            chart = page.chart if ("trials" in setup) == ("trials" in page.setup) else ""
            kept = {key: page.setup[key] for key in page.setup.keys() & {"code"}}
            answer = page.answer_setup if "scenario" in (page.answer_setup or {}) else None
            editor.edit(lambda it: it.change(setup=setup | kept, chart=chart, answer_setup=answer))
            editor.say(tr("The page will show this moment."))

    def _is_complete(self) -> bool:
        assert self.editor
        if fault := self.editor.draft.fault():
            self.editor.draft.current = fault[0]
            self.editor.refresh()
            self.editor.say(fault[1], complaint=True)
        return not fault

    def _save(self, then: Then) -> None:
        editor = self.editor
        if not (editor and self._is_complete()):
            return
        draft, version = editor.draft, editor.draft.now

        def written(path: Path, news: str) -> None:
            draft.saved, draft.path = version, path
            self.back_up()
            if self.editor is editor:
                editor.say(news)
            then()

        def write(path: Path) -> None:
            self._tasks.save(path, writing_lesson(version, path), partial(written, path))

        stem = str(draft.path.with_suffix("")) if draft.path else stem_of(version.title) or "lesson"
        ask_to_save(self._window, tr("Save lesson"), {tr("Lessons"): [".json"]}, stem, write)
