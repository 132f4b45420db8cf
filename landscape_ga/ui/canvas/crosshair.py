"""What follows the pointer on the map: the keyboard's crosshair, and the editing brush."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath

from landscape_ga.core import Point
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import draw_line, polyline

STRIDES = 40  # across the part on show
ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def within_view(point: Point | None, view: MapView) -> Point:
    """At first it stands in the middle."""
    (left, top, width), depth = view.part, view.depth
    x, y = point or (left + width / 2, top + depth / 2)
    return int(min(max(x, left), left + width - 1)), int(min(max(y, top), top + depth - 1))


def moved(point: Point, key: QKeyEvent, view: MapView) -> Point:
    """With Shift, by one grid point."""
    finely = key.modifiers() & Qt.KeyboardModifier.ShiftModifier
    stride = 1 if finely else max(round(max(view.part.width, view.depth) / STRIDES), 1)
    right, down = ARROWS[key.key()]
    return within_view((point[0] + stride * right, point[1] + stride * down), view)


def paint_crosshair(painter: QPainter, view: MapView, point: Point) -> None:
    place, lines = view.place(point), QPainterPath()
    for right, down in ARROWS.values():
        arm = QPointF(right, down) * view.mark_scale
        lines.addPath(polyline(place + arm * 7, place + arm * 22))
    lines.addRect(view.frame.adjusted(2, 2, -2, -2))
    draw_line(painter, lines)


def paint_brush(painter: QPainter, view: MapView, centre: Point, reach: int) -> None:
    (x, y), far = centre, reach - 1
    draw_line(painter, view.box((x - far, y - far), (x + far, y + far)), width=1.5)
    for side in -far, far:
        edge = view.path([(x - far, y - side), (x + far, y + side)])
        draw_line(painter, edge, width=1, dashes=Qt.PenStyle.DotLine)
