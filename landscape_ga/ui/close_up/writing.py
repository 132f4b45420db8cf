"""Text that fits its box."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from landscape_ga.ui.widgets import set_font_size

LEFT, RIGHT, CENTRE = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignRight,
    Qt.AlignmentFlag.AlignHCenter,
)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
    bold: bool = False,
) -> float:
    """One line, in smaller type if need be. Returns its width."""
    size = min(size, 0.84 * box.height())
    if (width := set_font_size(painter, size, bold).horizontalAdvance(text)) > box.width() > 0:
        width = set_font_size(painter, int(size * box.width() / width), bold).horizontalAdvance(
            text
        )
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
    return width


def write_wrapped(painter: QPainter, box: QRectF, text: str, size: float, colour: str) -> None:
    flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
    while (
        size > 8
        and set_font_size(painter, size).boundingRect(box, flags, text).height() > box.height()
    ):
        size -= 1
    painter.setPen(QColor(colour))
    painter.drawText(box, flags, text)
