"""A bar that two teams fill from its ends: with their bugs, or with the futures that they win."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from landscape_ga.captions.contest import score_text
from landscape_ga.core import tr
from landscape_ga.problems.camps import Camps
from landscape_ga.ui.close_up.writing import CENTRE, LEFT, RIGHT, write
from landscape_ga.ui.widgets import named, theme
from landscape_ga.ui.widgets.shapes import TEAM_STYLES, draw_mark, smooth_painter

SCORE_HEIGHT = 66
REST = "#565b69"


def paint_bar(
    painter: QPainter, box: QRectF, amounts: Sequence[int], texts: Sequence[str], camps: Camps
) -> None:
    """Of A, of B, and of the rest between them. Each team has the end on its side of the map."""
    line, bar = (
        box.adjusted(0, 0, 0, -0.42 * box.height()),
        box.adjusted(0, 0.6 * box.height(), 0, 0),
    )
    size = min(0.84 * line.height(), line.width() / 18)
    painter.fillRect(bar, QColor(REST))
    for team, style in enumerate(TEAM_STYLES[:2]):
        is_left = camps.summits[team] < camps.summits[1 - team]
        rest = bar.width() * (1 - amounts[team] / (sum(amounts) or 1))
        part = bar.adjusted(0, 0, -rest, 0) if is_left else bar.adjusted(rest, 0, 0, 0)
        painter.fillRect(part, QColor(style.colour))
        x = line.left() + 0.4 * size if is_left else line.right() - 0.4 * size
        draw_mark(painter, style, QPointF(x, line.center().y()), 0.7 * size)
        room, ink = line.adjusted(size, 0, -size, 0), theme.now.ink(style.colour)
        write(painter, room, texts[team], size, ink, LEFT if is_left else RIGHT, bold=True)
    write(painter, line, "".join(texts[2:]), size, theme.now.text, CENTRE, bold=True)


def paint_score(painter: QPainter, box: QRectF, score: Sequence[int] | None, camps: Camps) -> None:
    texts = ["A", "B"]
    for team, bugs in enumerate(score[:2] if score else ()):
        texts[team] += ": " + (tr("1 bug") if bugs == 1 else tr("{0} bugs", bugs))
    paint_bar(painter, box, score or (0, 0, 1), texts, camps)


class ScoreBar(QWidget):
    """The bugs in each camp."""

    def __init__(self, name: str) -> None:
        super().__init__()
        named(self, name, tr("Score"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(SCORE_HEIGHT)
        self._score: Sequence[int] | None = None
        self._camps: Camps | None = None
        self.hide()

    def show_score(self, score: Sequence[int] | None, camps: Camps | None) -> None:
        """Without camps, it hides."""
        self.setVisible(camps is not None)
        if (score, camps) != (self._score, self._camps):
            self._score, self._camps = score, camps
            self.setAccessibleDescription(score_text(score) if score else "")
            self.update()

    def changeEvent(self, event: QEvent) -> None:
        self.setFixedHeight(round(SCORE_HEIGHT * min(theme.now.zoom, 1.5)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._camps:
            with smooth_painter(self) as painter:
                paint_score(painter, QRectF(self.contentsRect()), self._score, self._camps)
