"""The map in three dimensions, by numpy alone. It is a view: the same layers paint through it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPainterPath

from landscape_ga.core import Array, Point, Work, complete
from landscape_ga.state import Angle
from landscape_ga.ui.canvas.camera import Camera, Visibility, finding_visibility
from landscape_ga.ui.canvas.raster import Raster, draw_pixels
from landscape_ga.ui.canvas.view import MapView, Spot
from landscape_ga.ui.widgets.shapes import polyline

SIDES, NOTHING = 0xFF454956, 0
HIDDEN = 0.3  # the opacity of a bug behind a hill
MOST_PIECES, SHORTEST = 24, 3  # of a line that follows the ground; and in grid points


@dataclass(frozen=True)
class Relief(MapView):
    """A `MapView` from an angle, in which hills can hide bugs."""

    angle: Angle = field(kw_only=True)
    level: bool = False  # in fog, the shape of the ground is not known

    @cached_property
    def _camera(self) -> Camera:
        size = self.frame.size() * self.sharpness
        pixels = max(round(size.width()), 1), max(round(size.height()), 1)
        return Camera(self.landscape, self.part, self.level, self.angle, *pixels)

    @property
    def _visibility(self) -> Visibility:
        return complete(finding_visibility(self._camera, self.raster()))

    def preparing(self) -> Work[None]:
        yield from finding_visibility(self._camera, self.raster())

    @cached_property
    def cell(self) -> float:
        return self._camera.scale / self.sharpness

    def _rows_wanted(self, margin: int) -> tuple[float, float]:
        return self.part.top, self.part.top + self.depth  # any can show anywhere

    def pixels(self, x: Array | float, y: Array | float) -> tuple[Array, Array]:
        across, down, _ = self._camera.project(x, y)
        return self.frame.left() + across / self.sharpness, self.frame.top() + down / self.sharpness

    def path(self, spots: Sequence[Spot]) -> QPainterPath:
        corners = np.array(spots)
        starts, _ = _pieces(corners[:-1], corners[1:])
        across, down = self.pixels(*np.vstack([starts, corners[-1:]]).T)
        return polyline(*map(QPointF, across.tolist(), down.tolist(), strict=True))

    def lines(self, starts: Array, ends: Array) -> list[QLineF]:
        return super().lines(*_pieces(starts, ends))

    def point_at(self, place: QPointF) -> Point | None:
        seen, (xs, ys) = self._visibility.seen, self.raster()
        place = (place - self.frame.topLeft()) * self.sharpness
        if 0 <= place.x() < seen.shape[1] and 0 <= place.y() < seen.shape[0]:
            row, column = divmod(int(seen[int(place.y()), int(place.x())]), len(xs))
            if row < len(ys):
                return xs[column], ys[row]
        return None

    def opacities(self, xs: Array, ys: Array) -> Array:
        return np.where(self._visibility.hides(*self._camera.project(xs, ys)), HIDDEN, 1.0)

    def draw(self, painter: QPainter, raster: Raster, pixels: Array, opaque: bool = True) -> None:
        colours = np.concatenate([pixels.ravel(), np.array([NOTHING, SIDES], np.uint32)])
        shown = colours.take(complete(finding_visibility(self._camera, raster)).seen)
        draw_pixels(painter, self.frame, shown, opaque=False, smooth=True)


def _pieces(starts: Array, ends: Array) -> tuple[Array, Array]:
    """The lines, cut so short that each piece may be straight."""
    counts = np.ceil(np.hypot(*(ends - starts).T) / SHORTEST).clip(1, MOST_PIECES).astype(int)
    lines, numbers = np.nonzero(np.arange(MOST_PIECES) < counts[:, None])
    steps = ((ends - starts) / counts[:, None])[lines]
    first = starts[lines] + numbers[:, None] * steps
    return first, first + steps
