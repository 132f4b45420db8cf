"""The layers under the bugs: terrain or fog, hill borders, and the points measured so far."""

from functools import lru_cache
from math import sqrt

import numpy as np
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import Array
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.workbench import Layer
from landscape_ga.ui.canvas.colours import PALETTE, pixels_of, shade_of
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.stamps import draw_grid, stamp
from landscape_ga.ui.canvas.view import View
from landscape_ga.ui.shapes import CIRCLE, Style

FOG = 0xFF4A4E58
TRAIL = 0xFFF0483C
BORDER_LIGHT, BORDER_DARK = 0xFFE8EAF0, 0xFF101018
SHADING = 0.2  # the most that a slope brightens or darkens the ground

_FOG_STYLES = tuple(Style(CIRCLE, QColor(int(pixel)).name()) for pixel in PALETTE)
_TRAIL_STYLES = (Style(CIRCLE, QColor(TRAIL).name()),)


def paint_ground(painter: QPainter, picture: Picture, view: View) -> None:
    landscape, measured = picture.landscape, picture.measured
    if picture.foggy:
        guessed = np.array([y * landscape.columns + x for x, y in picture.guesses], np.int32)
        measured = np.concatenate([measured, guessed])
        shades = shade_of(landscape.heights.ravel()[measured], picture.white)
        pixels = np.full(landscape.heights.shape, FOG, np.uint32)
        pixels.ravel()[measured] = PALETTE[shades]
        draw_grid(painter, pixels, view)
        _enlarge(painter, picture, view, measured, _FOG_STYLES, shades, largest=18)
        return
    pixels = _terrain(landscape, Layer.SHADING in picture.layers, picture.borders)
    if len(measured):
        pixels = pixels.copy()
        pixels.ravel()[measured] = TRAIL
    draw_grid(painter, pixels, view)
    if len(measured):
        _enlarge(painter, picture, view, measured, _TRAIL_STYLES, 0 * measured, largest=4)


def _enlarge(
    painter: QPainter,
    picture: Picture,
    view: View,
    cells: Array,
    styles: tuple[Style, ...],
    kinds: Array,
    largest: float,
) -> None:
    """Single cells are too small for the back row: while they are few, draw them as discs."""
    size = min(300 / sqrt(len(cells) + 1), largest) * view.mark_scale
    if size > 1.5 * view.cell and size > 3:
        ys, xs = np.divmod(cells, picture.landscape.columns)
        stamp(painter, view, xs, ys, styles, kinds, size, outline=0)


@lru_cache(maxsize=1)
def _terrain(landscape: Landscape, shaded: bool, borders: Hills | None) -> Array:
    heights = landscape.heights
    pixels = pixels_of(shade_of(heights, landscape.optimum), _light(heights) if shaded else None)
    if borders:
        grid = borders.grid
        # A light line beside a dark one shows on any ground.
        down, across = grid[1:] != grid[:-1], grid[:, 1:] != grid[:, :-1]
        pixels[1:][down] = pixels[:, 1:][across] = BORDER_DARK
        pixels[:-1][down] = pixels[:, :-1][across] = BORDER_LIGHT
    return pixels


def _light(heights: Array) -> Array:
    """The sun stands at the top left."""
    padded = np.pad(heights.astype(np.float32), 1, mode="edge")
    slope = padded[2:, 2:] - padded[:-2, :-2]
    slope += padded[2:, 1:-1] - padded[:-2, 1:-1] + padded[1:-1, 2:] - padded[1:-1, :-2]
    light: Array = 1 + SHADING * np.tanh(slope / (2.5 * slope.std() + 1e-9))
    return light
