"""Rows of bits with titles. Marks differ in shape as well as in colour."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from landscape_ga.core.events import BitRow, BitStyle, Role
from landscape_ga.ui.widgets import set_font_size, theme
from landscape_ga.ui.widgets.shapes import CHILD, ROLE_STYLES, smooth_painter

ROW_HEIGHT, TITLE_WIDTH, GAP = 21, 62, 7
CENTRED = Qt.AlignmentFlag.AlignCenter


class BitRows(QWidget):
    """Paints some `BitRow`s, and reports clicks on the first."""

    clicked = Signal(int)  # a place in the string

    def __init__(self, name: str, room: int) -> None:
        """It keeps `room` for so many rows, so that nothing below it jumps."""
        super().__init__()
        self.setObjectName(name)
        self.rows: Sequence[BitRow] = []
        self._room = room
        self.setFixedHeight(room * theme.now.size(ROW_HEIGHT))

    def show_rows(self, rows: Sequence[BitRow]) -> None:
        self.rows = rows
        self.setAccessibleName("; ".join(f"{row.title} {row.signs}" for row in rows))
        self.update()

    def cell(self, row: int, place: int) -> QRectF:
        """The bits of x and those of y stand a little apart."""
        length, height = len(self.rows[0].signs), theme.now.size(ROW_HEIGHT)
        left = theme.now.size(TITLE_WIDTH) * bool(self.rows[0].title)
        width = min((self.width() - left - GAP - 2) / length, 1.3 * height)
        gap = GAP if 2 * place >= length else 0
        return QRectF(left + place * width + gap, row * height, width, height)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.setFixedHeight(self._room * theme.now.size(ROW_HEIGHT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in range(len(self.rows[0].signs) if self.rows else 0):
            if self.cell(0, place).contains(event.position()):
                self.clicked.emit(place)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            set_font_size(painter, theme.now.size(12))
            for number, row in enumerate(self.rows):
                first = self.cell(number, 0)
                painter.setPen(QColor(theme.now.quiet))
                title = QRectF(0, first.top(), first.left(), first.height())
                painter.drawText(title, Qt.AlignmentFlag.AlignVCenter, row.title)
                for place, (sign, style) in enumerate(zip(row.signs, row.styles, strict=True)):
                    cell = self.cell(number, place).adjusted(0.5, 1.5, -0.5, -1.5)
                    paint_bit(painter, cell, sign, style)


def paint_bit(painter: QPainter, cell: QRectF, sign: str, style: BitStyle) -> None:
    """The first parent's bits are round, as its mark is."""
    colours = theme.now
    paper, ink = {
        BitStyle.FIRST: (ROLE_STYLES[Role.FIRST].colour, theme.DARK.well),
        BitStyle.SECOND: (ROLE_STYLES[Role.SECOND].colour, theme.DARK.well),
        BitStyle.FLIPPED: (CHILD.colour, theme.DARK.well),
        BitStyle.MARKED: (colours.left, colours.well),
        BitStyle.FAINT: (colours.idle, colours.disabled),
    }.get(style, (colours.well, colours.text))
    radius = min(cell.width(), cell.height()) / 2 if style is BitStyle.FIRST else 0
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(paper))
    painter.drawRoundedRect(cell, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QColor(ink))
    painter.drawText(cell, CENTRED, sign)
    if style is BitStyle.FLIPPED:
        painter.setPen(QPen(QColor(colours.text), colours.size(2)))
        painter.drawRect(cell.adjusted(0, -cell.height() / 12, 0, cell.height() / 12))
    elif style is BitStyle.BLOCKED:
        painter.setPen(QPen(QColor(colours.warning), colours.size(1.5)))
        painter.drawLine(cell.bottomLeft(), cell.topRight())
