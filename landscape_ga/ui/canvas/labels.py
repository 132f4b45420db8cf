"""Name tags beside marks, kept inside the map and off each other."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from textwrap import wrap
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import Point
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets import set_font_size

NEAR = 44  # pixels
SIDES = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)]


class Tag(NamedTuple):
    text: str  # of one line or more
    place: QPointF
    radius: float
    needed: bool
    colour: str | None  # if it has one, it is also larger
    down: int  # -1 if it prefers to stand straight above its mark, and 1 below


class Labels:
    """Collects tags while the marks are painted. Those added first get the best places."""

    def __init__(self, view: MapView, crowd: QPointF | None, size: int = 14) -> None:
        """Tags prefer the side away from the middle of the `crowd` of bugs."""
        self._view, self._crowd, self._size = view, crowd, size
        self._tags: list[Tag] = []
        self._taken: list[QRectF] = []
        self._avoided: list[QRectF] = []

    def add(
        self,
        text: str,
        point: Point,
        radius: float,
        needed: bool = True,
        colour: str | None = None,
        down: int = 0,
    ) -> None:
        """`radius` is the mark's. A tag that is not `needed` is left out if there is no room."""
        place = self._view.place(point)
        if self._view.shows(*np.array(point)):
            self._tags.append(Tag(text, place, radius, needed, colour, down))
            radius *= 0.7 if down else 1  # so wide a mark is round
            self._taken.append(
                QRectF(place.x() - radius, place.y() - radius, 2 * radius, 2 * radius)
            )

    def names(self, point: Point) -> bool:
        """Whether this point has a tag already."""
        return any(tag.place == self._view.place(point) for tag in self._tags)

    def keep_clear(self, area: QRectF) -> None:
        self._taken.append(area)

    def avoid(self, area: QRectF) -> None:
        """Like `keep_clear`, for as long as there is room elsewhere."""
        self._avoided.append(area)

    def paint(self, painter: QPainter, banner: str, corner: str) -> None:
        if corner:
            self._paint_corner(painter, corner)
        if banner:
            self._paint_banner(painter, banner)
        for text, place, radius, needed, colour, down in sorted(
            self._tags, key=lambda it: not it.needed
        ):
            metrics = set_font_size(
                painter, round((22 if colour else self._size) * self._view.mark_scale)
            )
            size = metrics.size(0, text) + QSizeF(14, 5)
            free = filter(self._is_free, self._spots(size, place, radius, needed))
            drawback = partial(_aside, place, down) if down else partial(self._drawback, place)
            spot = _best_of(free, drawback)
            if spot is None and needed:
                spot = next(self._spots(size, place, radius), None)
            if spot is not None:
                self._paint_tag(painter, spot, text, colour)

    def _paint_corner(self, painter: QPainter, text: str) -> None:
        frame = self._view.frame
        metrics = set_font_size(painter, round(17 * self._view.mark_scale))
        letters = int(len(text) * (frame.width() - 44) / metrics.horizontalAdvance(text))
        text = "\n".join(wrap(text, max(letters, 12), max_lines=3, placeholder="…"))
        spot = QRectF(QPointF(), metrics.size(0, text) + QSizeF(18, 8))
        room = frame.adjusted(8, 8, -8 - spot.width(), -8 - spot.height())
        corners = room.bottomLeft(), room.bottomRight(), room.topLeft(), room.topRight()
        spots = [spot.translated(each) for each in corners]
        self._paint_tag(painter, next(filter(self._is_free, spots), spots[0]), text)

    def _paint_banner(self, painter: QPainter, text: str) -> None:
        """Along the top or the bottom, wherever it hides no mark."""
        frame = self._view.frame
        metrics = set_font_size(painter, max(round(frame.width() / 32), 11))
        spot = QRectF(0, 0, metrics.horizontalAdvance(text) + 28, metrics.height() + 14)
        room = frame.adjusted(10, 10, -10 - spot.width(), -10 - spot.height())
        rows, columns = (room.top(), room.bottom()), (room.center().x(), room.left(), room.right())
        for y, x in product(rows, columns):
            spot.moveTo(x, y)
            if self._is_free(spot.adjusted(-20, -20, 20, 20)):
                self._paint_tag(painter, spot, text)
                return

    def _paint_tag(
        self, painter: QPainter, spot: QRectF, text: str, colour: str | None = None
    ) -> None:
        self._taken.append(spot)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(12, 14, 20, 205))
        painter.drawRoundedRect(spot, 6, 6)
        painter.setPen(QColor(colour or "white"))
        painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, text)

    def _spots(
        self, size: QSizeF, place: QPointF, radius: float, far: bool = True
    ) -> Iterator[QRectF]:
        away = -1 if self._crowd and self._crowd.x() > place.x() + radius / 2 else 1
        for gap in [radius + 3, radius + 16, radius + 44][: 2 + far]:
            for right, down in ((away * right, down) for right, down in SIDES):
                spot = QRectF(QPointF(), size)
                shift = QPointF(right * (gap + size.width() / 2), down * (gap + size.height() / 2))
                spot.moveCenter(place + shift)
                if self._view.frame.contains(spot):
                    yield spot

    def _drawback(self, place: QPointF, spot: QRectF) -> tuple[bool, bool]:
        """Far from its mark is worst, and then in an area to avoid."""
        near = spot.adjusted(-NEAR, -NEAR, NEAR, NEAR).contains(place)
        return not near, any(spot.intersects(area) for area in self._avoided)

    def _is_free(self, spot: QRectF) -> bool:
        return not any(spot.intersects(other) for other in self._taken)


def _best_of(
    spots: Iterator[QRectF], drawback: Callable[[QRectF], tuple[bool, bool]]
) -> QRectF | None:
    """The first without a drawback ends the search."""
    others = []
    for spot in spots:
        if not any(drawback(spot)):
            return spot
        others.append(spot)
    return min(others, key=drawback, default=None)


def _aside(place: QPointF, down: int, spot: QRectF) -> tuple[bool, bool]:
    return abs(spot.center().x() - place.x()) > 1, (spot.center().y() - place.y()) * down < 0
