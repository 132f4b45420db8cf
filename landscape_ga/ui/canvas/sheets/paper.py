"""What the sheets share. Like the map, they keep their colours in either theme."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import Array, fill, tr
from landscape_ga.core.events import Born
from landscape_ga.core.turns import Climbed
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.raster import image_of
from landscape_ga.ui.widgets import theme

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
    font = painter.font()
    font.setPixelSize(max(round(0.62 * box.height()), 10))
    painter.setFont(font)
    if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width():
        font.setPixelSize(max(int(font.pixelSize() * box.width() / width), 8))
        painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, text)


def paint_cells(painter: QPainter, box: QRectF, pixels: Array) -> None:
    """Crisp, unless there are more cells than the screen has pixels for."""
    crowded = pixels.shape[0] > box.height() or pixels.shape[1] > box.width()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, crowded)
    painter.drawImage(box, image_of(pixels, opaque=True))
    painter.restore()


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
    bug, event = picture.featured, picture.event
    assert bug
    if bug == picture.chosen:
        text = tr("Bug #{id}: {value}")
    elif isinstance(event, Born) and bug == event.child:
        text = tr("The child: {value}")
    elif isinstance(event, Climbed) and bug.id in event.ends.ids:
        text = tr("The climber: {value}")
    else:
        text = tr("The best alive: {value}")
    return fill(text, id=bug.id, value=picture.text(bug.fitness))
