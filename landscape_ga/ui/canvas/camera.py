"""Which ground each pixel of the relief shows.

Each column of the screen walks over the map from front to back and keeps the horizon so far.
Ground that rises above the horizon is seen, and fills the pixels between the two.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, cos, hypot, radians, sin
from typing import NamedTuple

import numpy as np
from PIL import Image

from landscape_ga.core import Array, Work
from landscape_ga.problems.landscape import Landscape
from landscape_ga.state import Angle, Zoom
from landscape_ga.ui.canvas.raster import Raster

RISE, BASE = 0.2, 0.012  # of the summit and of the lowest ground, as shares of the diagonal
STRIDE = 1.5  # pixels for a step of the walk
COLUMNS = 128  # of pixels, that walk together
RIM = 2  # pixels around the map, which make its sides


@dataclass(frozen=True)
class Camera:
    """Far away, so that nothing shrinks with distance. It turns around the part's middle."""

    landscape: Landscape
    part: Zoom
    level: bool
    angle: Angle
    width: int
    height: int

    @cached_property
    def _extent(self) -> tuple[float, float]:
        return self.part.width, self.part.width * self.landscape.rows / self.landscape.columns

    @cached_property
    def diagonal(self) -> int:
        """In pixels. The map fits however it is turned."""
        tall = self.sin_tilt + (RISE + BASE) * self.cos_tilt
        return max(int(min(self.width, 1.04 * self.height / tall)), 2)

    @property
    def front(self) -> float:
        """Where the walk begins: on the table, even before the nearest corner."""
        return self.diagonal / 2 + 4 * RIM

    @property
    def scale(self) -> float:
        return self.diagonal / hypot(*self._extent)

    @property
    def sin_tilt(self) -> float:
        return sin(radians(self.angle.tilt))

    @property
    def cos_tilt(self) -> float:
        return cos(radians(self.angle.tilt))

    def project(self, x: Array | float, y: Array | float) -> tuple[Array, Array, Array]:
        """Pixels from the left and from the top, and how far the point is behind the front."""
        heights, turn = self.landscape.heights, radians(self.angle.turn)
        width, depth = self._extent
        east = (np.asarray(x) + 0.5 - self.part.left - width / 2) * self.scale
        south = (np.asarray(y) + 0.5 - self.part.top - depth / 2) * self.scale
        near = east * sin(turn) + south * cos(turn)
        row, column = (
            np.clip(np.rint(each), 0, size - 1).astype(int)
            for each, size in zip((y, x), heights.shape, strict=True)
        )
        rise = _rise(heights[row, column], self.landscape, self.part, self.level)
        across = self.width / 2 + east * cos(turn) - south * sin(turn)
        return across, self.down(near, rise), self.front - near

    def down(self, near: Array, rise: Array) -> Array:
        lift = self.diagonal * self.cos_tilt
        middle = (self.height + 0.7 * RISE * lift) / 2
        return (middle + near * self.sin_tilt) - rise * lift


class Visibility(NamedTuple):
    """What a camera sees of the ground."""

    seen: Array  # [y, x]: the raster's point; past its last come "nothing" and "a side"
    horizons: Array  # [x, step]

    def hides(self, across: Array, down: Array, behind: Array) -> Array:
        columns, steps = self.horizons.shape
        column = np.clip(across.astype(int), 0, columns - 1)
        step = np.clip((behind / STRIDE).astype(int) - 4, 0, steps - 1)
        return down > self.horizons[column, step] + 5


_known: dict[tuple[Camera, Raster], Visibility] = {}  # the latest two


def finding_visibility(camera: Camera, raster: Raster) -> Work[Visibility]:
    """It changes only when the camera moves. Until then, a frame just looks up its colours."""
    if known := _known.get((camera, raster)):
        return known
    # The model has a fixed size, so that tilting does not make it anew.
    model = _model(camera.landscape, camera.part, camera.level, raster, camera.width)
    seen, horizons = np.empty((camera.height, camera.width), np.intp), []
    for start in range(0, camera.width, COLUMNS):
        yield None
        part = _walk(camera, *model, np.arange(start, min(start + COLUMNS, camera.width)))
        seen[:, start : start + COLUMNS] = part.seen
        horizons.append(part.horizons)
    for older in [*_known][:-1]:
        del _known[older]
    return _known.setdefault((camera, raster), Visibility(seen, np.concatenate(horizons)))


def _walk(camera: Camera, rises: Array, points: Array, pixels: Array) -> Visibility:
    """For these columns of pixels."""
    (rows, columns), zoom = rises.shape, camera.width / camera.diagonal
    turn = radians(camera.angle.turn)
    across = pixels.astype(np.float32)[:, None] + (0.5 - camera.width / 2)
    near = np.arange(camera.front, -camera.front, -STRIDE, dtype=np.float32)

    def index(east_west: Array, front_back: Array, size: int) -> Array:
        places = (east_west * zoom + size / 2) + front_back * zoom
        return np.clip(places, 0, size - 1, out=places).astype(np.int32)

    under = index(across * -sin(turn), near * cos(turn), rows) * columns
    under += index(across * cos(turn), near * sin(turn), columns)
    tops = np.clip(camera.down(near, rises.take(under)), 0, camera.height).astype(np.int16)
    tops[:, -1], under[:, -1] = 0, 0  # the sky
    horizons = np.minimum.accumulate(tops, axis=1)
    filled = -np.diff(horizons, axis=1, prepend=np.int16(camera.height))
    upwards = points.take(under).repeat(filled.ravel()).reshape(len(pixels), camera.height)
    return Visibility(upwards.T[::-1], horizons)


@lru_cache(maxsize=2)
def _model(
    landscape: Landscape, part: Zoom, level: bool, raster: Raster, diagonal: int
) -> tuple[Array, Array]:
    """The part, smoothed to pixels and set on a table: each pixel's rise, and its raster point."""
    depth = part.width * landscape.rows / landscape.columns
    scale, (xs, ys) = diagonal / hypot(part.width, depth), raster
    size = max(ceil(part.width * scale), 1), max(ceil(depth * scale), 1)
    left, top = (part.left - xs.start) / xs.step, (part.top - ys.start) / ys.step
    right, bottom = min(left + part.width / xs.step, len(xs)), min(top + depth / ys.step, len(ys))

    def resized(values: Array, method: Image.Resampling) -> Array:
        box = max(left, 0), max(top, 0), right, bottom
        return np.asarray(Image.fromarray(values).resize(size, method, box))

    rises = _rise(raster.of(landscape.heights), landscape, part, level).astype(np.float32)
    numbers = np.arange(rises.size, dtype=np.int32).reshape(rises.shape)
    rimmed = np.pad(resized(rises, Image.Resampling.BILINEAR), RIM, "edge")
    points = np.pad(resized(numbers, Image.Resampling.NEAREST), RIM, constant_values=rises.size + 1)
    return np.pad(rimmed, 1), np.pad(points, 1, constant_values=rises.size)


def _rise(heights: Array, landscape: Landscape, part: Zoom, level: bool) -> Array:
    """Zoomed in, the part's own heights fill the scale, so that its bumps show."""
    low, high = _range_of(landscape, part)
    shares = np.clip((heights - low) / max(high - low, landscape.optimum / 10, 1), 0, 1)
    return BASE + shares * (0 if level else RISE)


@lru_cache(maxsize=2)
def _range_of(landscape: Landscape, part: Zoom) -> tuple[int, int]:
    bottom = part.top + part.width * landscape.rows / landscape.columns
    shown = landscape.heights[
        int(part.top) : ceil(bottom), int(part.left) : ceil(part.left + part.width)
    ]
    return int(shown.min()), int(shown.max())
