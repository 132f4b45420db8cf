"""The grid points on show. On a large map only every few are taken: the screen has no more."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from landscape_ga.core import Array


class Raster(NamedTuple):
    """The columns and rows of the map that get a pixel."""

    xs: range
    ys: range

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.ys), len(self.xs)

    def of(self, grid: Array) -> Array:
        xs, ys = self
        return grid[ys.start : ys.stop : ys.step, xs.start : xs.stop : xs.step]

    def put(self, pixels: Array, xs: Array, ys: Array, values: Array) -> None:
        """Set the pixels that these grid points fall into."""
        if self == (range(len(self.xs)), range(len(self.ys))) and _are_below(self.shape, ys, xs):
            pixels.ravel()[ys * len(self.xs) + xs] = values  # the usual case, and far quicker
            return
        across, down = (xs - self.xs.start) // self.xs.step, (ys - self.ys.start) // self.ys.step
        inside = (across >= 0) & (across < len(self.xs)) & (down >= 0) & (down < len(self.ys))
        pixels.ravel()[(down * len(self.xs) + across)[inside]] = values[inside]


def _are_below(limits: tuple[int, int], *indices: Array) -> bool:
    return all(each.max(initial=0) < limit for each, limit in zip(indices, limits, strict=True))


def draw_pixels(
    painter: QPainter, box: QRectF, pixels: Array, opaque: bool = True, smooth: bool = False
) -> None:
    """Stretch an array of 0xAARRGGBB values over the box. Unless `smooth`, each is a crisp cell."""
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
    painter.drawImage(box, QImage(pixels.data, pixels.shape[1], pixels.shape[0], kind))
    painter.restore()
