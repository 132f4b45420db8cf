"""The panel in which a lesson is written."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from landscape_ga.core import fill, tr
from landscape_ga.lessons.draft import Draft
from landscape_ga.lessons.lesson import ENDS
from landscape_ga.lessons.pages import Page
from landscape_ga.lessons.reading import LONGEST_TITLE
from landscape_ga.state import CHART_KINDS
from landscape_ga.ui.widgets import Chooser, button, hbox, label, named, restyle, scrolling, vbox

WIDTH = 310


class LessonEditor(QFrame):
    """The list of pages, and the texts of one. What needs the window or a file is signalled."""

    edited = Signal()
    chosen = Signal()  # another page
    asked = Signal(str)  # the name of a button

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("editor")
        self.setFixedWidth(WIDTH)
        self.draft = Draft()
        self._title = named(QLineEdit(), "lesson_title", tr("Title of the lesson"))
        self._title.setPlaceholderText(self._title.accessibleName())
        self._title.setMaxLength(LONGEST_TITLE)
        self._list = named(QListWidget(), "lesson_pages", tr("Pages"))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setMinimumHeight(64)
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._message = label(name="editor_message", wrap=True)
        self._texts = {
            key: self._text_field(key, title)
            for key, title in {
                "text": tr("Text: two or three sentences"),
                "question": tr("A question for the class, if any"),
                "answer": tr("Its answer"),
                "notes": tr("Speaker's notes, for the teacher's copy"),
            }.items()
        }
        charts = {name: tr(kind.title) for name, kind in CHART_KINDS.items()}
        self._charts = {"": tr("no chart")} | charts
        self._chart = Chooser("page_chart", tr("Chart"), self._charts)
        self._chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._buttons: dict[str, QPushButton] = {}
        self._lay_out()
        self._title.textEdited.connect(lambda title: self.edit(lambda it: it.rename(title)))
        self._list.currentRowChanged.connect(self._select)
        self._list.itemActivated.connect(lambda: self.asked.emit("preview"))
        self._chart.activated.connect(
            lambda: self.edit(lambda it: it.change(chart=self._chart.currentData()))
        )
        self.refresh()

    def _lay_out(self) -> None:
        def made(
            name: str, text: str, key: str, tip: str, edit: Callable[[Draft], None] | None = None
        ) -> QPushButton:
            action = partial(self.edit, edit) if edit else partial(self.asked.emit, name)
            self._buttons[name] = button(f"editor_{name}", text, action, key, tip)
            self._buttons[name].setAccessibleName(tip if len(text) == 1 else text)
            return self._buttons[name]

        add = made("add", tr("Add as page"), "Ctrl+N", tr("The moment on show becomes a page"))
        restyle(add, "next", True)
        order = (
            made("up", "↑", "Alt+Up", tr("Move the page up"), lambda it: it.move(-1)),
            made("down", "↓", "Alt+Down", tr("Move the page down"), lambda it: it.move(1)),
            made("delete", tr("Delete"), "Alt+Del", tr("Delete the page"), Draft.delete),
            made("undo", "↶", "Alt+Z", tr("Undo"), Draft.undo),
            made("redo", "↷", "Alt+Y", tr("Redo"), Draft.redo),
        )
        tips = tr("The page gets the moment on show"), tr("The answer gets the moment on show")
        retake = made("retake", tr("Page"), "Alt+P", tips[0])
        answer = made("answer", tr("Answer"), "Alt+A", tips[1])
        moment = hbox((label(tr("Use this moment for"), quiet=True, wrap=True), 1), retake, answer)
        self._form = QWidget()
        fields = ((each, 1) for each in self._texts.values())
        vbox(*fields, moment, self._chart, on=self._form, spacing=5)
        middle = QWidget()
        vbox((self._list, 2), hbox(*order, spacing=4), (self._form, 5), on=middle, spacing=5)
        area = scrolling(QScrollArea(), middle)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close = made("close", "×", "Ctrl+Shift+W", tr("Close the editor"))
        preview = made(
            "preview", tr("Preview"), "Ctrl+Shift+P", tr("Play the lesson from this page")
        )
        save = made("save", tr("Save…"), "Ctrl+Shift+S", tr("Save the lesson"))
        top, foot = hbox((self._title, 1), close), hbox(preview, save)
        vbox(top, add, (area, 1), self._message, foot, on=self, margins=(8, 8, 8, 8), spacing=6)

    def _text_field(self, key: str, title: str) -> QPlainTextEdit:
        field = named(QPlainTextEdit(), f"page_{key}", title, title)
        field.setPlaceholderText(title)
        field.setTabChangesFocus(True)
        field.setMinimumHeight(46)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        field.textChanged.connect(
            lambda: self.edit(lambda it: it.change(**{key: field.toPlainText()}))
        )
        return field

    def edit(self, change: Callable[[Draft], object]) -> None:
        change(self.draft)
        self.refresh()
        self.edited.emit()

    def add(self, page: Page) -> None:
        self.edit(lambda draft: draft.add(page))
        self._texts["text"].setFocus()

    def say(self, text: str, complaint: bool = False) -> None:
        self._message.setText(text)
        self._message.setVisible(bool(text))
        restyle(self._message, "complaint", complaint)

    def refresh(self) -> None:
        draft, page = self.draft, self.draft.page
        if self._title.text() != draft.now.title:
            self._title.setText(draft.now.title)
        with QSignalBlocker(self._list):
            if self._list.count() != len(draft.now.pages):
                self._list.clear()
            for place, each in enumerate(draft.now.pages):
                if place == self._list.count():
                    self._list.addItem("")
                words = " ".join((each.text or each.question).split())[:60]
                self._list.item(place).setText(fill("{0}  {1}", place + 1, words))
            self._list.setCurrentRow(draft.current)
        for key, field in self._texts.items():
            if field.toPlainText() != (text := getattr(page, key, "")):
                with QSignalBlocker(field):
                    field.setPlainText(text)
        has_trials = bool(page and "trials" in page.setup)
        of_trials = {"": tr("the curves of the trials"), ENDS: tr("where the trials ended")}
        self._chart.offer(of_trials if has_trials else self._charts)
        self._chart.show_value(page.chart if page else "")
        self._form.setEnabled(bool(page))
        enabled = dict.fromkeys(["up", "down", "delete", "preview", "save"], bool(page))
        for name, wanted in (enabled | {"undo": draft.can_undo, "redo": draft.can_redo}).items():
            self._buttons[name].setEnabled(wanted)
        self.say("" if page else tr("Set up a moment on the map, then press “Add as page”."))

    def _select(self, row: int) -> None:
        self.draft.current = max(row, 0)
        self.refresh()
        self.chosen.emit()
