"""The grid on a map in fog."""

from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets import set_font_size

LETTERS, GRID, GRID_NAMES = "ABCDEFGH", "#7b808c", "#a9aeb9"


def paint_grid(painter: QPainter, view: MapView) -> None:
    """Squares with names such as C4, so that a class can call out its guesses in the fog."""
    land = view.landscape
    side = max(land.columns, land.rows) / len(LETTERS)
    columns, rows = (max(round(length / side), 1) for length in (land.columns, land.rows))
    width, height = land.columns / columns, land.rows / rows
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for column, row in product(range(columns), range(rows)):
        x, y = column * width - 0.5, row * height - 0.5
        corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)
        painter.setPen(QPen(QColor(GRID), 1))
        painter.drawPath(square := view.path(corners))
        box = square.boundingRect()
        set_font_size(painter, min(0.28 * box.width(), 60))
        painter.setPen(QColor(GRID_NAMES))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{LETTERS[column]}{row + 1}")
