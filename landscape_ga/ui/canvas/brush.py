"""Under the pointer while editing: the foot of the pyramid that a click would raise or dig."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from landscape_ga.core import Point
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import draw_line


def paint_brush(painter: QPainter, view: MapView, centre: Point, reach: int) -> None:
    (x, y), far = centre, reach - 1
    draw_line(painter, view.box((x - far, y - far), (x + far, y + far)), width=1.5)
    for side in -far, far:
        edge = view.path([(x - far, y - side), (x + far, y + side)])
        draw_line(painter, edge, width=1, dashes=Qt.PenStyle.DotLine)
