"""Which part of the map is on show, and where: from grid points to pixels and back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap
from math import ceil, floor

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from landscape_ga.core import Array, Point, Work
from landscape_ga.problems.landscape import Landscape
from landscape_ga.state import Zoom
from landscape_ga.ui.canvas.raster import Raster, draw_pixels
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import polyline

Spot = tuple[float, float]  # on the map, perhaps between grid points


@dataclass(frozen=True)
class MapView:
    """The map as seen from straight above."""

    frame: QRectF  # the map's place on the canvas
    landscape: Landscape
    part: Zoom
    sharpness: float = 1  # the screen's own pixels for one of the canvas
    wanted: QRectF | None = field(default=None, kw_only=True)  # if only a strip is being painted

    @cached_property
    def cell(self) -> float:
        """Pixels for one grid point."""
        return self.frame.width() / self.part.width

    @property
    def depth(self) -> float:
        """The rows on show."""
        return self.part.width * self.landscape.rows / self.landscape.columns

    def preparing(self) -> Work[None]:
        """What the first painting would else do in one go."""
        yield from ()

    def pixels(self, x: Array | float, y: Array | float) -> tuple[Array, Array]:
        """The middle of a grid point's cell."""
        return (
            self.frame.left() + (np.add(x, 0.5) - self.part.left) * self.cell,
            self.frame.top() + (np.add(y, 0.5) - self.part.top) * self.cell,
        )

    def place(self, spot: Spot) -> QPointF:
        return QPointF(*map(float, self.pixels(*spot)))

    def path(self, spots: Sequence[Spot]) -> QPainterPath:
        """Straight lines along the ground."""
        across, down = self.pixels(*np.transpose(spots))
        return polyline(*map(QPointF, across.tolist(), down.tolist(), strict=True))

    def lines(self, starts: Array, ends: Array) -> list[QLineF]:
        """Along the ground, from each row to its match."""
        corners = np.column_stack([*self.pixels(*starts.T), *self.pixels(*ends.T)])
        return list(starmap(QLineF, corners.tolist()))

    def box(self, one: Spot, other: Spot) -> QPainterPath:
        """Around the rectangle of cells that two points span, both included."""
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(one, other, strict=True))
        left, top, right, bottom = left - 0.5, top - 0.5, right + 0.5, bottom + 0.5
        return self.path([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])

    def circle(self, centre: Spot, radius: float) -> QPainterPath:
        """On the ground, with its radius in grid points."""
        angles = np.linspace(0, 2 * np.pi, 65)
        around = radius * np.column_stack([np.cos(angles), np.sin(angles)]) + centre
        return self.path(around.tolist())

    def point_at(self, place: QPointF) -> Point | None:
        across, down = place.x() - self.frame.left(), place.y() - self.frame.top()
        if 0 <= across < self.frame.width() and 0 <= down < self.frame.height():
            x, y = self.part.left + across / self.cell, self.part.top + down / self.cell
            return floor(x), floor(y)
        return None

    def shows(self, xs: Array, ys: Array) -> Array:
        """Which of these grid points are in the part on show."""
        left, top, width = self.part
        return (xs > left - 1) & (xs < left + width) & (ys > top - 1) & (ys < top + self.depth)

    def opacities(self, xs: Array, ys: Array) -> Array | float:
        """For marks on these points. From above, nothing can hide them."""
        return 1.0

    def raster(self, grain: float = 0) -> Raster:
        """Points about so many pixels apart, and no closer than the screen can show."""
        every = ceil(0.9 * max(grain, 1 / self.sharpness) / self.cell)

        def span(start: float, length: float, end: int) -> range:
            first = max(floor(start / every) * every, 0)
            return range(first, min(ceil(start + length), end), every)

        (left, _, width), (top, bottom) = self.part, self._rows_wanted(margin=2 * every)
        return Raster(
            span(left, width, self.landscape.columns), span(top, bottom - top, self.landscape.rows)
        )

    def _rows_wanted(self, margin: int) -> tuple[float, float]:
        """From where to where. Shading and borders need a margin."""
        top, bottom = self.part.top, self.part.top + self.depth
        if not self.wanted:
            return top, bottom
        above, below = (
            self.wanted.top() - self.frame.top(),
            self.frame.bottom() - self.wanted.bottom(),
        )
        start = min(top + max(above / self.cell - margin, 0), bottom - 1)
        return start, max(bottom - max(below / self.cell - margin, 0), start + 1)

    def draw(self, painter: QPainter, raster: Raster, pixels: Array, opaque: bool = True) -> None:
        """0xAARRGGBB for each point of the raster, as a crisp square."""
        xs, ys = raster
        corners = (xs[0] - 0.5, ys[0] - 0.5), (xs[-1] + xs.step - 0.5, ys[-1] + ys.step - 0.5)
        draw_pixels(painter, QRectF(*map(self.place, corners)), pixels, opaque)

    @property
    def mark_scale(self) -> float:
        """Marks and labels grow a little with the window, and more for presenting."""
        growth = (max(self.frame.width(), self.frame.height()) / 850) ** 0.6
        return float(min(max(growth, 0.78), 2.0) * min(theme.now.zoom, 1.4))
