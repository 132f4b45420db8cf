"""The living bugs."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen

from landscape_ga.core import Array, Point
from landscape_ga.state import Flash, Layer
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.stamps import stamp
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import (
    BYSTANDER,
    CHILD,
    HILL_STYLES,
    TEAM_STYLES,
    Style,
    draw_line,
    draw_mark,
    hill_style,
    smooth_painter,
)

COUNTED_FROM = 15  # pixels a cell: from here on a number fits
REACH = 12  # pixels within which a click finds a bug
SMALLEST_SHAPE = 3.5  # pixels; a smaller bug only tints its cell, which is far quicker
MOST_SHAPES = 15_000  # on show, if they are hardly larger than a cell
TINT = 2.2  # pixels that it may tint, where cells are smaller still

_STYLES = *HILL_STYLES, BYSTANDER


def bug_size(picture: Picture, view: MapView) -> float:
    """The more bugs the smaller, so that the ground stays visible; larger when zoomed in."""
    largest = 14 if picture.size <= 30 else 10
    by_number = min(max(9 * (200 / max(picture.size, 1)) ** 0.25, 1.6), largest) * view.mark_scale
    size = min(max(by_number, 0.72 * view.cell), 30)
    if picture.beat:  # the back row must see a few bugs, and the family must stand out
        size = min(size * (1.3 if picture.size <= 30 else 1), 17 * view.mark_scale)
    return float(size)


def ring_radius(picture: Picture, view: MapView) -> float:
    return max(12 * view.mark_scale, 0.7 * bug_size(picture, view) + 4)


def bug_style(picture: Picture, point: Point) -> Style:
    x, y = point
    if picture.camps:
        return TEAM_STYLES[picture.camps.at(point)]
    return hill_style(int(picture.hills.grid[y, x]) if picture.hills else 0)


def at(grid: Array, xs: Array, ys: Array) -> Array:
    """`grid[ys, xs]`, in a third of the time."""
    return grid.take(ys * grid.shape[1] + xs)


def paint_bugs(painter: QPainter, picture: Picture, view: MapView) -> None:
    xs, ys, _ = picture.living()
    kinds = at(picture.hills.grid, xs, ys) % len(HILL_STYLES) if picture.hills else 0 * xs
    if bugs := picture.islanders:
        (xs, ys), kinds = picture.display.places(bugs.values).T, bugs.islands % len(HILL_STYLES)
    if picture.beat:  # the colours are the family's
        kinds = np.full(len(xs), len(HILL_STYLES))
    paint_marks(painter, picture, view, xs, ys, _STYLES, kinds, bug_size(picture, view))


def paint_marks(
    painter: QPainter,
    picture: Picture,
    view: MapView,
    xs: Array,
    ys: Array,
    styles: tuple[Style, ...],
    kinds: Array,
    size: float,
) -> None:
    """Like `stamp`, but marks too small or too dense to show a shape only tint the ground."""
    grain = max(view.cell, TINT)
    is_tiny = size <= min(grain, SMALLEST_SHAPE)
    is_dense = not is_tiny and size <= 1.6 * grain and view.shows(xs, ys).sum() > MOST_SHAPES
    if not (is_tiny or is_dense) or picture.shows(Layer.RELIEF):
        stamp(painter, view, xs, ys, styles, kinds, size, outline=round(min(size / 7, 1.2), 1))
        return
    raster = view.raster(grain=min(size, grain))
    cells = np.zeros(raster.shape, np.uint32)
    solid = np.array([QColor(style.colour).rgb() for style in styles], np.uint32)
    tints = (0.7 * solid.view(np.uint8)).round().astype(np.uint8).view(np.uint32)  # premultiplied
    raster.put(cells, xs, ys, tints.take(kinds))
    view.draw(painter, raster, cells, opaque=False)


def paint_counts(painter: QPainter, picture: Picture, view: MapView) -> None:
    """How many bugs share a point."""
    if view.cell < COUNTED_FROM:
        return
    shared = (picture.counts > 1) & view.shows(picture.xs, picture.ys)
    across, down = view.pixels(picture.xs[shared], picture.ys[shared])
    aside = 0.3 * view.cell  # toward a corner, clear of a star or a cross
    across, down = across + aside, down - aside
    type_size = min(round(0.5 * view.cell) + 2, 16)
    ratio = painter.deviceTransform().m11()
    counts = picture.counts[shared].tolist()
    for x, y, count in zip(across.tolist(), down.tolist(), counts, strict=True):
        number = _number(count, type_size, ratio)
        size = number.deviceIndependentSize()
        painter.drawImage(QPointF(x - size.width() / 2, y - size.height() / 2), number)


def point_near(
    place: QPointF, picture: Picture, view: MapView, reach: float = REACH
) -> Point | None:
    """The nearest point with a bug on it, if a click could have meant one."""
    maybe_dead = filter(None, [picture.event.subject if picture.event else None, picture.best])
    marked = np.array([*map(picture.point_of, maybe_dead)], int).reshape(-1, 2)
    xs, ys = np.r_[marked[:, 0], picture.xs], np.r_[marked[:, 1], picture.ys]
    if not len(xs):
        return None
    across, down = view.pixels(xs, ys)
    distances: Array = np.hypot(across - place.x(), down - place.y())
    nearest = distances.argmin()
    if distances[nearest] > max(reach, 0.71 * view.cell):
        return None
    return int(xs[nearest]), int(ys[nearest])


@lru_cache(maxsize=2048)
def _number(count: int, type_size: int, ratio: float) -> QImage:
    font = QFont()
    font.setPixelSize(type_size)
    font.setBold(True)
    digits = QPainterPath()
    digits.addText(0, 0, font, str(count))
    bounds: QRectF = digits.boundingRect().adjusted(-2, -2, 2, 2)
    image = QImage((bounds.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with smooth_painter(image) as painter:
        painter.translate(-bounds.topLeft())
        painter.strokePath(digits, QPen(QColor("black"), 3, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(digits, QColor("white"))
    return image


def paint_flashes(painter: QPainter, picture: Picture, view: MapView) -> None:
    for flash in picture.flashes:
        paint_flash(painter, picture, view, flash, CHILD)


def paint_flash(
    painter: QPainter,
    picture: Picture,
    view: MapView,
    flash: Flash,
    style: Style,
    line: QPainterPath | None = None,
) -> None:
    """It shrinks and fades. A `line` to its parents fades with it."""
    size = max(bug_size(picture, view), 7) * (2.1 - 1.3 * flash.progress)
    painter.setOpacity(1 - flash.progress**2)
    if line:
        draw_line(painter, line, style.colour, 1.4)
    draw_mark(painter, style, view.place(flash.point), size, outline=1)
    painter.setOpacity(1)
