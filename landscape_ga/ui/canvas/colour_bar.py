"""The key to the colours, beside the map."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from landscape_ga.problems.displays.colours import STOPS
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.widgets import round_step, set_font_size, theme

GAP, BAR, WIDTH = 10, 14, 72


def paint_colour_bar(painter: QPainter, frame: QRectF, picture: Picture) -> None:
    bar = QRectF(frame.right() + GAP, frame.top(), BAR, frame.height())
    gradient = QLinearGradient(bar.bottomLeft(), bar.topLeft())
    for share, colour in STOPS.items():
        gradient.setColorAt(share, QColor(*colour))
    painter.fillRect(bar, gradient)

    set_font_size(painter, 12)
    painter.setPen(QColor(theme.now.quiet))
    top = int(picture.white)
    step = int(round_step(max(top / 7, 1)))
    for height in [*range(0, top, step), top]:
        y = bar.bottom() - bar.height() * height / max(top, 1)
        if height == top or y > bar.top() + 22:
            baseline = min(max(y + 4, bar.top() + 10), bar.bottom())
            text = picture.display.scale_label(height)
            painter.drawText(QPointF(bar.right() + 6, baseline), text)
