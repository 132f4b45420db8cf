"""The key to the colours, beside the map."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from landscape_ga.core import number
from landscape_ga.problems.objectives.functions import RealFunction
from landscape_ga.ui.canvas.colours import STOPS
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.text import round_step

GAP, BAR, WIDTH = 10, 14, 72


def paint_colour_bar(painter: QPainter, frame: QRectF, picture: Picture) -> None:
    bar = QRectF(frame.right() + GAP, frame.top(), BAR, frame.height())
    gradient = QLinearGradient(bar.bottomLeft(), bar.topLeft())
    for share, colour in STOPS.items():
        gradient.setColorAt(share, QColor(*colour))
    painter.fillRect(bar, gradient)

    font = painter.font()
    font.setPixelSize(12)
    painter.setFont(font)
    painter.setPen(QColor(theme.now.quiet))
    top, problem = int(picture.white), picture.problem
    step = int(round_step(max(top / 7, 1)))
    for height in [*range(0, top, step), top]:
        y = bar.bottom() - bar.height() * height / max(top, 1)
        if height == top or y > bar.top() + 22:
            baseline = min(max(y + 4, bar.top() + 10), bar.bottom())
            text = str(height)
            if isinstance(problem, RealFunction):
                text = number(float(f"{problem.value_at_height(height):.2g}"))
            painter.drawText(QPointF(bar.right() + 6, baseline), text)
