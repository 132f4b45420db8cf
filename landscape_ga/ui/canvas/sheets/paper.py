"""Text and layout for the sheets. Like the map, they keep their colours in either theme."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import Array, fill
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.raster import draw_pixels
from landscape_ga.ui.widgets import set_font_size, theme

PAPER, INK, FAINT, BLANK = "#0d0f16", theme.DARK.text, theme.DARK.quiet, "#1d2130"


def line_height(frame: QRectF) -> float:
    return max(frame.height() / 26, 15)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str = FAINT,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """One line, as large as its box allows."""
    size = max(round(0.62 * box.height()), 10)
    if (width := set_font_size(painter, size).horizontalAdvance(text)) > box.width():
        set_font_size(painter, max(int(size * box.width() / width), 8))
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, text)


def paint_cells(painter: QPainter, box: QRectF, pixels: Array) -> None:
    """Crisp, unless there are more cells than the screen has pixels for."""
    crowded = pixels.shape[0] > box.height() or pixels.shape[1] > box.width()
    draw_pixels(painter, box, pixels, smooth=crowded)


def square_and_side(frame: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """A heading, a square under it, and a column beside both."""
    line = line_height(frame)
    room = frame.adjusted(line / 2, line / 4, -line / 2, -line / 2)
    side = room.height() - 1.2 * line
    return (
        QRectF(room.left(), room.top(), side, line),
        QRectF(room.left(), room.bottom() - side, side, side),
        room.adjusted(side + line, 0, 0, 0),
    )


def featured_name(picture: Picture) -> str:
    assert picture.featured
    bug, text = picture.featured
    return fill(text, id=bug.id, value=picture.display.value(bug.fitness))
