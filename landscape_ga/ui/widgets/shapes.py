"""The marks that map, charts and legends share. They differ in shape as well as in colour."""

from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QIcon,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)

from landscape_ga.core.events import Role
from landscape_ga.replay import Milestone
from landscape_ga.ui.widgets import theme


def polyline(*points: QPointF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


def _polygon(corners: int, radii: list[float], turn: float = 0) -> QPainterPath:
    """Corners around the origin, starting at the top. A radius of 0.5 fills a mark's size."""
    points = []
    for corner in range(corners):
        angle, radius = radians(turn + 360 * corner / corners), radii[corner % len(radii)]
        points.append(QPointF(radius * sin(angle), -radius * cos(angle)))
    path = polyline(*points)
    path.closeSubpath()
    return path


CIRCLE = _polygon(32, [0.5])
RING = CIRCLE.subtracted(_polygon(32, [0.36]))
SQUARE = _polygon(4, [0.63], turn=45)
DIAMOND = _polygon(4, [0.64])
WEDGE = _polygon(3, [0.68], turn=180)
PEAK = _polygon(3, [0.62])
STAR = _polygon(10, [0.62, 0.27])
PLUS = _polygon(12, [0.62, 0.62, 0.28], turn=-17)
CROSS = QTransform().rotate(45).map(PLUS)


class Style(NamedTuple):
    """A mark's shape and colour."""

    shape: QPainterPath
    colour: str


HILL_STYLES = (
    Style(CIRCLE, "#ffb020"),
    Style(SQUARE, "#ff7ad9"),
    Style(DIAMOND, "#d9dde6"),
    Style(WEDGE, "#6fe3ff"),
    Style(PLUS, "#e9f27a"),
    Style(_polygon(3, [0.68], turn=90), "#b79bff"),
    Style(_polygon(5, [0.56]), "#ff6a4d"),
    Style(_polygon(3, [0.68], turn=270), "#c9a27e"),
)
SKY = "#5cc2ff"  # for what the user asked about
CHILD = Style(STAR, "#fff23d")
VICTIM = Style(CROSS, "#ff4d40")
BYSTANDER = Style(CIRCLE, "#e4e6ec")  # in the close-up, a bug with no part in the step
# A light team and a dark one, which no kind of colour blindness confuses; and all other bugs.
TEAM_STYLES = Style(CIRCLE, "#ffc02e"), Style(SQUARE, "#f5379f"), Style(CIRCLE, "#a4aab6")
ROLE_STYLES = {
    Role.FIRST: Style(CIRCLE, "#ff9440"),
    Role.SECOND: Style(SQUARE, "#f48cff"),
    Role.CHILD: CHILD,
    Role.VICTIM: Style(CROSS, "#ff6257"),
}
MILESTONE_STYLES = {
    Milestone.NEW_BEST: CHILD,
    Milestone.BEST_LOST: VICTIM,
    Milestone.TAKEOVER: Style(DIAMOND, "#ffffff"),
    Milestone.MOVE: Style(PEAK, "#ffb020"),
    Milestone.CHANGE: Style(WEDGE, SKY),
}


def trial_style(index: int) -> Style:
    """The first ones are unlike those of hills A and B, whose wins stand in the same table."""
    return HILL_STYLES[(index + 3) % len(HILL_STYLES)]


def hill_style(hill: int) -> Style:
    return HILL_STYLES[hill % len(HILL_STYLES)]


def placed(shape: QPainterPath, centre: QPointF, size: float) -> QPainterPath:
    return QTransform(size, 0, 0, size, centre.x(), centre.y()).map(shape)


def draw_mark(
    painter: QPainter, style: Style, centre: QPointF, size: float, outline: float = 1.2
) -> None:
    """A bright shape with a black edge shows on black, blue, green and white alike."""
    painter.setPen(QPen(Qt.GlobalColor.black, outline) if outline else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(style.colour))
    painter.drawPath(placed(style.shape, centre, size))


def draw_line(
    painter: QPainter,
    path: QPainterPath,
    colour: str = "white",
    width: float = 2,
    dashes: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    """A bright line on a black one, for the same reason."""
    for pen in _pens(colour, width, dashes):
        painter.strokePath(path, pen)


def draw_lines(painter: QPainter, lines: list[QLineF], colour: str, width: float = 2) -> None:
    """Where many cross, this is up to 100 times as fast as one path of them all."""
    for pen in _pens(colour, width, Qt.PenStyle.SolidLine):
        painter.setPen(pen)
        painter.drawLines(lines)


def _pens(colour: str, width: float, dashes: Qt.PenStyle) -> tuple[QPen, QPen]:
    width *= min(theme.now.zoom, 1.7)
    return QPen(QColor(0, 0, 0, 210), width + min(width, 2)), QPen(QColor(colour), width, dashes)


def draw_ring(painter: QPainter, centre: QPointF, radius: float, colour: str = "white") -> None:
    path = QPainterPath()
    path.addEllipse(centre, radius, radius)
    draw_line(painter, path, colour)


def icon(style: Style) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth_painter(pixmap) as painter:
        draw_mark(painter, style, QPointF(24, 24), 34, outline=2.5)
    return QIcon(pixmap)


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter
