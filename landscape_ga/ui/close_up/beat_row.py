"""The row of beats above the map. A click goes to that beat."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from landscape_ga.core import tr
from landscape_ga.state import Mode
from landscape_ga.ui.close_up.writing import CENTRE, write
from landscape_ga.ui.widgets import named, set_font_size, theme
from landscape_ga.ui.widgets.shapes import smooth_painter
from landscape_ga.ui.window.controller import Controller

HEIGHT, GAP = 40, 6


def paint_beats(painter: QPainter, row: QRectF, names: Sequence[str], now: int) -> list[QRectF]:
    """`now` counts from 1. Returns each beat's box."""
    texts = [f"{at} {name}" if len(names) > 1 else name for at, name in enumerate(names, 1)]
    size, room = 0.52 * row.height(), row.width() - GAP * (len(names) - 1)
    advance = set_font_size(painter, size).horizontalAdvance
    widths = [advance(text) + 1.2 * size for text in texts]
    share, left, boxes = min(room / max(sum(widths), 1), 1), row.left(), []
    for at, (text, width) in enumerate(zip(texts, widths, strict=True), 1):
        boxes.append(box := QRectF(left, row.top(), share * width, row.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.now.action if at == now else theme.now.panel))
        painter.drawRoundedRect(box, 6, 6)
        ink = theme.now.text if at < now else theme.now.quiet
        write(painter, box, text, share * size, theme.DARK.well if at == now else ink, CENTRE)
        left = box.right() + GAP
    return boxes


class BeatRow(QWidget):
    """The beats of the birth or the generation on show."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        named(self, "beats", tr("Beats"), tr("Click a beat to go to it"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._controller, self._close_up = controller, controller.state.close_up
        self._names: Sequence[str] = []
        self._now = 0
        self.boxes: list[QRectF] = []
        controller.changed.connect(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            row = QRectF(self.rect()).adjusted(0, 0, 0, -GAP)
            self.boxes = paint_beats(painter, row, self._names, self._now)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number, box in enumerate(self.boxes, 1):
            if box.contains(event.position()):
                self._controller.do(self._close_up.go_to, number)

    def _refresh(self) -> None:
        state = self._controller.state
        self.setVisible(state.view.close_up)
        self.setFixedHeight(round(HEIGHT * min(theme.now.zoom, 1.5)) + GAP)
        if state.experiment.mode is not Mode.SEEKING:
            beats = self._close_up.beats_so_far
            shown = beats[-1] if beats else self._close_up.next_beat
            self._names, self._now = shown.cycle if shown else [], beats[-1].number if beats else 0
            self.setAccessibleDescription(self._names[self._now - 1] if beats else "")
            self.update()
