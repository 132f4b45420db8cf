"""The layers under the bugs: terrain or fog, hill borders, and the points measured so far."""

from functools import lru_cache
from math import ceil, sqrt

import numpy as np
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import Array
from landscape_ga.problems.displays.colours import HEAT, PALETTE, pixels_of, shade_of
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.pyramids import COLUMNS
from landscape_ga.state import Basins, Layer
from landscape_ga.ui.canvas.fog_grid import paint_grid
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.raster import Raster
from landscape_ga.ui.canvas.stamps import stamp
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import CIRCLE, HILL_STYLES, Style

FOG = 0xFF4A4E58
# Light red on dark ground and dark red on light, or the red-green blind would not see it on green.
TRAILS, LIGHT_GROUND = np.array([0xFFFF6A5C, 0xFF7C0012], np.uint32), 0.5
BORDER_LIGHT, BORDER_DARK = 0xFFE8EAF0, 0xFF101018
SHADING, RELIEF_SHADING = 0.2, 0.4  # the most that a slope brightens or darkens the ground

BASIN_TONES = *range(420, 260, -20), 140  # in percent, as QColor.darker takes them

_BASIN_PIXELS = np.array(
    [[QColor(style.colour).darker(tone).rgb() for tone in BASIN_TONES] for style in HILL_STYLES],
    np.uint32,
)
_FOG_STYLES = tuple(Style(CIRCLE, QColor(int(pixel)).name()) for pixel in PALETTE)
_TRAIL_STYLES = tuple(Style(CIRCLE, QColor(int(pixel)).name()) for pixel in TRAILS)


def paint_ground(painter: QPainter, picture: Picture, view: MapView) -> None:
    landscape, raster, few = picture.landscape, view.raster(), picture.measured
    measured = np.zeros(raster.shape, bool)
    if picture.first_measured is not None:
        measured = raster.of(picture.first_measured) <= picture.evaluations
    if picture.foggy:
        guessed = np.array([y * landscape.columns + x for x, y in picture.guesses], np.int32)
        few = np.concatenate([few, guessed])
        shades = shade_of(landscape.heights.ravel()[few], picture.white)
        pixels = np.full(raster.shape, FOG, np.uint32)
        pixels[measured] = PALETTE[shade_of(raster.of(landscape.heights)[measured], picture.white)]
        # In their own colours: the point that a pixel stands for may still be unknown.
        raster.put(pixels, *np.divmod(few, landscape.columns)[::-1], PALETTE[shades])
        view.draw(painter, raster, _with_stripes(pixels, picture, raster))
        if not picture.size:
            paint_grid(painter, view)
        _enlarge(painter, view, few, _FOG_STYLES, shades, largest=18)
        return
    shading = RELIEF_SHADING if picture.shows(Layer.RELIEF) else SHADING
    pixels = _terrain(landscape, raster, shading * picture.shows(Layer.SHADING), picture.borders)
    if picture.basins:
        pixels = _basins(Basins(*map(raster.of, picture.basins)), landscape.optimum)
    if picture.heat is not None:
        glow = HEAT[raster.of(picture.heat)]
        pixels = np.maximum(_dimmed(pixels).view(np.uint8), glow.view(np.uint8)).view(np.uint32)
    pixels = _with_stripes(pixels, picture, raster)
    light = LIGHT_GROUND * landscape.top_of_scale
    if picture.first_measured is not None:
        pixels = pixels.copy()
        pixels[measured] = TRAILS[1 * (raster.of(landscape.heights)[measured] > light)]
    view.draw(painter, raster, pixels)
    _enlarge(painter, view, few, _TRAIL_STYLES, landscape.heights.ravel()[few] > light, largest=4)


def _basins(basins: Basins, summit: int) -> Array:
    """Each in a tone of its own, of the hill that it leads to. The summit's is the brightest."""
    tones = (basins.tops.astype(np.uint32) * np.uint32(2654435761)) >> 29  # a hash, 0 to 7
    tones[basins.heights == summit] = len(BASIN_TONES) - 1
    return _BASIN_PIXELS[basins.hills % len(HILL_STYLES), tones]


def _dimmed(pixels: Array) -> Array:
    return (pixels >> 2) & np.uint32(0x3F3F3F) | np.uint32(0xFF000000)


def _with_stripes(pixels: Array, picture: Picture, raster: Raster) -> Array:
    """Only the ground that fits the schema stays bright."""
    if not picture.stripes:
        return pixels
    columns, rows = (fits[list(span)] for fits, span in zip(picture.stripes, raster, strict=True))
    return np.where(rows[:, None] & columns, pixels, _dimmed(pixels))


def _enlarge(
    painter: QPainter,
    view: MapView,
    cells: Array,
    styles: tuple[Style, ...],
    kinds: Array,
    largest: float,
) -> None:
    """Single cells are too small for the back row: while they are few, draw them as discs."""
    size = min(300 / sqrt(len(cells) + 1), largest) * view.mark_scale
    if size > 1.5 * view.cell and size > 3:
        ys, xs = np.divmod(cells, view.landscape.columns)
        stamp(painter, view, xs, ys, styles, kinds, size, outline=0)


@lru_cache(maxsize=2)
def _terrain(landscape: Landscape, raster: Raster, shading: float, borders: Hills | None) -> Array:
    heights = raster.of(landscape.heights).astype(np.float32)
    steep = 2.5 * _usual_slope(landscape) * raster.xs.step + 1e-9
    shades = shade_of(heights, landscape.top_of_scale)
    pixels = pixels_of(shades, np.tanh(_slope(heights) / steep), shading)
    if borders:
        grid = raster.of(borders.grid)
        # A light line beside a dark one shows on any ground.
        down, across = grid[1:] != grid[:-1], grid[:, 1:] != grid[:, :-1]
        pixels[1:][down] = pixels[:, 1:][across] = BORDER_DARK
        pixels[:-1][down] = pixels[:, :-1][across] = BORDER_LIGHT
    return pixels


@lru_cache(maxsize=2)
def _usual_slope(landscape: Landscape) -> float:
    """Of the whole map, so that the light stays the same whatever part is on show."""
    every = ceil(max(landscape.heights.shape) / COLUMNS)
    slopes = _slope(landscape.heights[::every, ::every].astype(np.float32))
    return float(sqrt(np.square(slopes).mean()) / every)


def _slope(heights: Array) -> Array:
    """Toward the sun, which stands at the top left."""
    padded = np.pad(heights, 1, mode="edge")
    slope: Array = padded[2:, 2:] - padded[:-2, :-2]
    slope += padded[2:, 1:-1] - padded[:-2, 1:-1] + padded[1:-1, 2:] - padded[1:-1, :-2]
    return slope
