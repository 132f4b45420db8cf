"""Name tags beside marks, kept inside the map and off each other."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import Point
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets import set_font_size

SIDES = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)]


class Labels:
    """Collects tags while the marks are painted. Those added first get the best places."""

    def __init__(self, view: MapView, crowd: QPointF | None) -> None:
        """Tags prefer the side away from the middle of the `crowd` of bugs."""
        self._view, self._crowd = view, crowd
        self._tags: list[tuple[str, QPointF, float, bool]] = []
        self._taken: list[QRectF] = []

    def add(self, text: str, point: Point, radius: float, needed: bool = True) -> None:
        """`radius` is the mark's. A tag that is not `needed` is left out if there is no room."""
        place = self._view.place(point)
        if self._view.shows(*np.array(point)):
            self._tags.append((text, place, radius, needed))
            self._taken.append(
                QRectF(place.x() - radius, place.y() - radius, 2 * radius, 2 * radius)
            )

    def names(self, point: Point) -> bool:
        """Whether this point has a tag already."""
        return any(place == self._view.place(point) for _, place, _, _ in self._tags)

    def keep_clear(self, area: QRectF) -> None:
        self._taken.append(area)

    def paint(self, painter: QPainter, banner: str, corner: str) -> None:
        if corner:
            self._paint_corner(painter, corner)
        if banner:
            self._paint_banner(painter, banner)
        metrics = set_font_size(painter, round(14 * self._view.mark_scale))
        for text, place, radius, needed in sorted(self._tags, key=lambda tag: not tag[3]):
            size = QSizeF(metrics.horizontalAdvance(text) + 14, metrics.height() + 5)
            spot = next(filter(self._is_free, self._spots(size, place, radius)), None)
            if spot is None and needed:
                spot = next(self._spots(size, place, radius), None)
            if spot is not None:
                self._paint_tag(painter, spot, text)

    def _paint_corner(self, painter: QPainter, text: str) -> None:
        frame = self._view.frame
        metrics = set_font_size(painter, round(17 * self._view.mark_scale))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, frame.width() - 34)
        spot = QRectF(0, 0, metrics.horizontalAdvance(text) + 18, metrics.height() + 8)
        room = frame.adjusted(8, 8, -8 - spot.width(), -8 - spot.height())
        spots = [spot.translated(each) for each in (room.bottomLeft(), room.bottomRight())]
        self._paint_tag(painter, next(filter(self._is_free, spots), spots[0]), text)

    def _paint_banner(self, painter: QPainter, text: str) -> None:
        """Along the top or the bottom, wherever it hides no mark."""
        frame = self._view.frame
        metrics = set_font_size(painter, max(round(frame.width() / 40), 11))
        spot = QRectF(0, 0, metrics.horizontalAdvance(text) + 28, metrics.height() + 14)
        room = frame.adjusted(10, 10, -10 - spot.width(), -10 - spot.height())
        rows, columns = (room.top(), room.bottom()), (room.center().x(), room.left(), room.right())
        for y, x in product(rows, columns):
            spot.moveTo(x, y)
            if self._is_free(spot.adjusted(-20, -20, 20, 20)):
                self._paint_tag(painter, spot, text)
                return

    def _paint_tag(self, painter: QPainter, spot: QRectF, text: str) -> None:
        self._taken.append(spot)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(12, 14, 20, 205))
        painter.drawRoundedRect(spot, 6, 6)
        painter.setPen(QColor("white"))
        painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, text)

    def _spots(self, size: QSizeF, place: QPointF, radius: float) -> Iterator[QRectF]:
        away = -1 if self._crowd and self._crowd.x() > place.x() + radius / 2 else 1
        for gap in radius + 3, radius + 16:
            for right, down in ((away * right, down) for right, down in SIDES):
                spot = QRectF(QPointF(), size)
                shift = QPointF(right * (gap + size.width() / 2), down * (gap + size.height() / 2))
                spot.moveCenter(place + shift)
                if self._view.frame.contains(spot):
                    yield spot

    def _is_free(self, spot: QRectF) -> bool:
        return not any(spot.intersects(other) for other in self._taken)
