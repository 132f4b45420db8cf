"""The contest view on the map: two camps, their teams, and births within and between them."""

from math import pi, sqrt

import numpy as np
from PySide6.QtGui import QPainter

from landscape_ga.core import Array, tr
from landscape_ga.problems.camps import Camps, Side
from landscape_ga.ui.canvas.bugs import at, bug_size, paint_flash, paint_marks
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.stamps import stamp
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import STAR, TEAM_STYLES, Style, draw_line

MOST_HEAPED = 400  # marks in all heaps together; of more bugs, each mark stands for several
GOLDEN_ANGLE = pi * (3 - sqrt(5))  # a sunflower's, which packs marks evenly
GREY = 0.7  # the size of a bug in no camp, against one in a camp
MANY = 5000  # of more bugs, only those on crowded points are heaped
MOST_CROSSINGS = 3


def paint_camps(
    painter: QPainter, picture: Picture, camps: Camps, view: MapView, labels: Labels
) -> None:
    """Each one's edge, and its name outside it."""
    for hill, style in zip(picture.display.hills.all[:2], TEAM_STYLES, strict=False):
        draw_line(painter, view.circle(hill.summit, camps.radius), style.colour, 1.5)
        is_lower = 2 * hill.summit[1] - sum(y for _, y in camps.summits) > 1.5 * camps.radius
        text = tr("Hill {0}, {1} high", hill.letter, hill.height)
        radius = min(camps.radius * view.cell, 0.3 * view.frame.height())
        labels.add(text, hill.summit, radius, colour=style.colour, down=1 if is_lower else -1)


def paint_teams(painter: QPainter, picture: Picture, camps: Camps, view: MapView) -> None:
    xs, ys, counts = picture.living()
    sides, size = at(camps.grid, xs, ys), bug_size(picture, view)
    is_grey, are_many = sides == Side.NEITHER, picture.size > MANY
    if are_many:  # too small for two sizes
        paint_marks(painter, picture, view, xs, ys, TEAM_STYLES, sides, size)
    for some, share in (is_grey, GREY), (~is_grey, 1.1):
        if are_many:
            some &= counts > picture.size / MANY
        else:
            paint_marks(
                painter, picture, view, xs[some], ys[some], TEAM_STYLES, sides[some], share * size
            )
        if some.any():
            mark = share * max(size, 8 * view.mark_scale)
            heaps = _heaps(
                xs[some], ys[some], counts[some], sides[some], picture.size, mark / view.cell
            )
            stamp(painter, view, *heaps[:2], TEAM_STYLES, heaps[2], mark, outline=1)


def _heaps(
    xs: Array, ys: Array, counts: Array, sides: Array, size: int, width: float
) -> tuple[Array, Array, Array]:
    """Bugs that would hide each other, spread around their middle. `width` is that of a mark."""
    grain = max(1.5 * width, 1)
    spots = ((ys // grain * 2**20 + xs // grain) * len(Side) + sides).astype(np.int64)
    spots, heap = np.unique(spots, return_inverse=True)
    bugs = np.bincount(heap, counts)
    marks = (bugs * min(MOST_HEAPED / size, 1)).astype(int)
    marks[marks < 2 + 2 * (np.bincount(heap) > 1)] = 0  # so few can be seen where they are
    of_mark = np.arange(len(marks)).repeat(marks)
    number = marks.cumsum()[of_mark] - np.arange(len(of_mark))  # from the rim inwards
    radii, angles = 0.5 * width * np.sqrt(number - 1), GOLDEN_ANGLE * number
    x, y = ((np.bincount(heap, counts * each) / bugs)[of_mark] for each in (xs, ys))
    return x + radii * np.cos(angles), y + radii * np.sin(angles), spots[of_mark] % len(Side)


def paint_births(painter: QPainter, picture: Picture, camps: Camps, view: MapView) -> None:
    """A local child flashes in its team's colour; one from both camps in white, with lines."""
    crossings = 0
    for flash in reversed(picture.flashes):
        sides = {camps.at(parent) for parent in flash.parents}
        colour, line = TEAM_STYLES[min(sides) if len(sides) == 1 else Side.NEITHER].colour, None
        if sides == {Side.A, Side.B}:
            colour, crossings = "white", crossings + 1
            if crossings <= MOST_CROSSINGS:
                line = view.path([flash.parents[0], flash.point, flash.parents[1]])
        paint_flash(painter, picture, view, flash, Style(STAR, colour), line)
