"""The family of a beat on the map: parents, child and victim, and the children that might be."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from landscape_ga.core import Point, tr
from landscape_ga.core.events import REVEALED, Member, Role, phase
from landscape_ga.problems.displays.colours import PALETTE, shade_of
from landscape_ga.ui.canvas.bugs import bug_size
from landscape_ga.ui.canvas.ground import FOG
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.raster import draw_pixels
from landscape_ga.ui.canvas.stamps import stamp
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import (
    BYSTANDER,
    CHILD,
    DIAMOND,
    ROLE_STYLES,
    Style,
    draw_line,
    draw_mark,
)

# Back to front, each with its size in pixels. So all show, even on one point.
SIZES = {Role.SECOND: 31, Role.FIRST: 29, Role.CHILD: 38, Role.VICTIM: 30}
BROOD = Style(DIAMOND, "#8b93a3"), CHILD  # those that would not beat both parents, and the others
OVERVIEW = 0.17  # of the map's width


def grown(member: Member, picture: Picture) -> float:
    """From 0 to 1, as a member that is new in this beat appears."""
    is_new = picture.beat and member.role in picture.beat.news
    return phase(picture.progress, REVEALED) if is_new else 1


def paint_brood(painter: QPainter, picture: Picture, view: MapView) -> None:
    if picture.brood:
        values, better, _ = picture.brood
        for kind, size in (False, 8), (True, 13):
            xs, ys = picture.display.places(values[better == kind]).T
            stamp(painter, view, xs, ys, BROOD, 0 * xs + kind, size * view.mark_scale, outline=0.8)


def paint_family(painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
    members = [each for each in (picture.beat and picture.beat.members) or [] if each.known == 2]
    taken: list[Point] = []
    painter.setClipping(False)  # a mark on the map's edge shows whole
    for member in sorted(members, key=lambda each: [*SIZES].index(each.role)):
        style, point = ROLE_STYLES[member.role], picture.display.place(member.genome)
        if not view.shows(*np.array(point)):
            continue
        place, share = view.place(point), grown(member, picture)
        size = SIZES[member.role] * view.mark_scale * 0.78 ** taken.count(point)
        if member.role is Role.VICTIM and point not in taken:  # it has left the census already
            draw_mark(painter, BYSTANDER, place, bug_size(picture, view))
        if share:
            draw_mark(painter, style, place, size * (share + 2 * share * (1 - share)), outline=2)
            text = f"{tr(member.role.value)}\n{member.note}".strip()
            labels.add(text, point, 0.6 * SIZES[member.role] * view.mark_scale, colour=style.colour)
        taken.append(point)


def paint_overview(painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
    """While the view follows a family: the whole map in a corner, with the part on show."""
    landscape, frame = picture.landscape, view.frame
    cell = OVERVIEW * frame.width() / landscape.columns
    box = QRectF(0, 0, cell * landscape.columns, cell * landscape.rows)
    box.moveTopRight(frame.adjusted(0, 8, -8, 0).topRight())
    every = max(int(1 / cell), 1)
    if picture.foggy:
        painter.fillRect(box, QColor(FOG))
    else:
        heights = landscape.heights[::every, ::every]
        draw_pixels(painter, box, PALETTE[shade_of(heights, picture.white)], smooth=True)
    left, top, width = view.part
    lines = QPainterPath()
    lines.addRect(box)
    lines.addRect(box.left() + cell * left, box.top() + cell * top, cell * width, cell * view.depth)
    draw_line(painter, lines, width=1.5)
    labels.keep_clear(box)
