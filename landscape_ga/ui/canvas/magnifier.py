"""A climber's neighbourhood, enlarged: on the map its eight neighbours are a speck."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from landscape_ga.core import Bug
from landscape_ga.problems.displays.colours import PALETTE, shade_of
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets import set_font_size, theme
from landscape_ga.ui.widgets.shapes import CHILD, draw_line


def paint_magnifier(
    painter: QPainter,
    centre: Bug,
    around: Sequence[Bug],
    best: Bug | None,
    white: float,
    view: MapView,
    gap: float,
) -> QRectF:
    """Beside the climber, on the side that has more room. Returns the space taken."""
    side, climber, frame = 38 * view.mark_scale, view.place(centre.genome), view.frame
    box = QRectF(0, 0, 3 * side, 3 * side)
    towards = 1 if climber.x() < frame.center().x() else -1
    y = min(max(climber.y(), frame.top() + 1.6 * side), frame.bottom() - 1.6 * side)
    box.moveCenter(QPointF(climber.x() + towards * (gap + 1.5 * side), y))
    painter.fillRect(box.adjusted(-2, -2, 2, 2), QColor("black"))

    set_font_size(painter, round(side / 3))
    known = {bug.genome: bug for bug in (centre, *around)}
    x, y = centre.genome
    for dx, dy in product((-1, 0, 1), repeat=2):
        cell = QRectF(box.left() + (dx + 1) * side, box.top() + (dy + 1) * side, side, side)
        cell.adjust(1, 1, -1, -1)
        if not (bug := known.get((x + dx, y + dy))):
            painter.fillRect(cell, QColor(theme.DARK.button))
            continue
        painter.fillRect(cell, QColor(int(PALETTE[shade_of(np.array(bug.fitness), white)])))
        painter.setPen(QColor("black" if bug.fitness > 0.55 * white else "white"))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(bug.fitness))
        if bug in (centre, best):
            outline = QPainterPath()
            outline.addRect(cell.adjusted(2, 2, -2, -2))
            draw_line(painter, outline, "white" if bug == centre else CHILD.colour)
    return box
