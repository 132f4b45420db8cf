"""The lesson's page, beside the map. Its buttons stand above the text, and so never move."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from landscape_ga.core import fill, tr
from landscape_ga.ui.lessons.player import LessonPlayer
from landscape_ga.ui.widgets import (
    announce,
    button,
    fitting_size,
    hbox,
    height_of,
    label,
    restyle,
    set_type_size,
    theme,
    vbox,
    with_key,
)
from landscape_ga.ui.widgets.fonts import fixed_font

MARGIN, SPACING = 14, 10
SMALLEST, LARGEST = 13, 19  # sizes of type


class LessonCard(QFrame):
    """A slide's text and question, with Previous, Next and Leave."""

    def __init__(self, player: LessonPlayer) -> None:
        super().__init__()
        self.setObjectName("lesson")
        self._player, self._room = player, 0
        self._heading = label(name="lesson_heading", quiet=True, wrap=True)
        self._text = label(name="lesson_text", wrap=True)
        self._code = label(name="lesson_code")
        self._question = label(name="lesson_question", wrap=True)
        self._previous = button("lesson_previous", tr("Previous"), player.previous)
        self._next = button("lesson_next", "", player.next)
        self._leave = button("lesson_leave", "×", player.leave)
        self._leave.setAccessibleName(tr("Leave the lesson"))
        self._previous.setToolTip(with_key(tr("Previous"), QKeySequence("Left")))
        self._next.setToolTip(with_key(tr("Next"), QKeySequence("Right")))
        self._leave.setToolTip(with_key(tr("Leave the lesson"), QKeySequence("Ctrl+W")))
        restyle(self._next, "next", True)

        row = hbox(self._previous, (self._next, 1), self._leave, spacing=6)
        self._column = vbox(
            row, on=self, margins=(MARGIN, SPACING, MARGIN, MARGIN), spacing=SPACING
        )
        for text in self._heading, self._text, self._code, self._question:
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._column.addWidget(text)
        player.moved.connect(self._show_slide)
        player.answered.connect(self._show_slide)

    def set_room(self, height: int, presenting: bool) -> None:
        """It takes as much of that as its text needs. A presenter has a remote for the buttons."""
        self._room = height
        for each in self._previous, self._next, self._leave:
            each.setVisible(not presenting)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_slide(self) -> None:
        lesson, slide = self._player.lesson, self._player.slide
        if not (lesson and slide):
            return
        heading = tr("{title} · {page} of {pages}")
        heading = fill(heading, title=tr(lesson.title), page=slide.page, pages=lesson.pages)
        self._heading.setText(heading)
        text = tr(slide.text)
        if self._player.holds_answer:
            text = tr("The trials are running…") if self._player.waits_for_trials else tr("Watch…")
        self._text.setText(text)
        self._code.setText(slide.code)
        self._code.setVisible(bool(slide.code))
        self._question.setText(tr(slide.question))
        self._question.setVisible(bool(slide.question))
        self._column.removeWidget(self._question)
        self._column.insertWidget(2 if slide.is_answer else 4, self._question)
        if self._player.holds_answer:
            self._next.setText(tr("Skip ahead"))
        elif slide.question and not slide.is_answer:
            self._next.setText(tr("Show the answer"))
        elif slide is not lesson.slides[-1]:
            self._next.setText(tr("Next"))
        else:
            self._next.setText(tr("Next lesson") if lesson.following() else tr("Finish"))
        self._fit()
        announce(self._text, text if slide.is_answer else f"{text} {tr(slide.question)}")

    def _fit(self) -> None:
        width = self.width() - 2 * MARGIN
        texts = [each for each in (self._text, self._question) if each.text()]
        buttons = 0 if self._next.isHidden() else self._next.sizeHint().height() + SPACING
        taken = buttons + _set(self._heading, width, theme.now.size(14))
        if self._code.text():
            taken += _set_code(self._code, width) + SPACING
        taken += (len(texts) + 1) * SPACING + MARGIN
        size = fitting_size(texts, QSize(width, self._room - taken), theme.now.size(LARGEST))
        self.setFixedHeight(taken + sum(_set(text, width, max(size, SMALLEST)) for text in texts))


def _set(text: QLabel, width: int, size: int) -> int:
    """In type of this size, and just as high as that needs."""
    set_type_size(text, size)
    text.setFixedHeight(height_of(text, width, size))
    return text.height()


def _set_code(code: QLabel, width: int) -> int:
    """As large as lets its longest line fit."""
    font = fixed_font()
    for size in range(theme.now.size(LARGEST), 8, -1):
        font.setPixelSize(size)
        if (needed := QFontMetrics(font).size(0, code.text())).width() <= width:
            break
    code.setStyleSheet(f"font-size: {size}px; font-family: '{font.family()}'")
    code.setFixedHeight(needed.height())
    return needed.height()
